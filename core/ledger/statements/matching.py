"""Sorting a statement's rows into new, already imported, and the same as an existing entry."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from core.ledger.statements.rows import Source
from db.entries import Entry, Kind
from db.imports import ImportRow
from db.pool import Stored

MOST_DAYS_APART = 4
# Days by which a row follows its entry, the likeliest first. Banks post late, most over weekends.
_LAGS = (0, 1, 2, 3, 4, -1, -2, -3, -4)

_WALLETS = (Source.ALIPAY, Source.WECHAT)
_KINDS_BY_DIRECTION = {
    False: (Kind.EXPENSE, Kind.TRANSFER),
    True: (Kind.INCOME, Kind.REFUND, Kind.TRANSFER),
}
_WORD = re.compile(r"[^\W\d_]{3,}|[\u3400-\u9fff]{2}")


@dataclass(frozen=True)
class Match:
    row: ImportRow
    entry: Stored[Entry]


@dataclass(frozen=True)
class Sorted:
    new: list[ImportRow]
    matches: list[Match]
    already_imported: int


def sort_rows(
    rows: Sequence[ImportRow], booked: Sequence[ImportRow], entries: Iterable[Stored[Entry]]
) -> Sorted:
    unseen = _not_yet_imported(rows, booked)
    matches = _matches([row for row in unseen if not row.refuses_match], booked, entries)
    new = [row for row in unseen if row.place not in matches]
    return Sorted(new, [matches[place] for place in sorted(matches)], len(rows) - len(unseen))


def _not_yet_imported(rows: Sequence[ImportRow], booked: Sequence[ImportRow]) -> list[ImportRow]:
    """Each booked row accounts for one row only, so two identical purchases stay two."""
    by_reference: dict[Hashable, list[ImportRow]] = defaultdict(list)
    for old in booked:
        by_reference[_reference(old)].append(old)
    rest = []
    for row in rows:
        if row.reference and (same := by_reference.get(_reference(row))):
            same.pop()
        else:
            rest.append(row)
    # A spreadsheet may have mangled the references, so what is left is compared by its contents.
    by_contents: dict[tuple[Hashable, bool], int] = defaultdict(int)
    for leftovers in by_reference.values():
        for old in leftovers:
            by_contents[_contents(old), old.reference is not None] += 1
    return [row for row in rest if not _take_twin(row, by_contents)]


def _take_twin(row: ImportRow, counts: dict[tuple[Hashable, bool], int]) -> bool:
    """Rows that both have a reference, and not the same one, are different payments."""
    contents = _contents(row) if counts else None
    for has_reference in (False,) if row.reference else (False, True):
        if counts.get((contents, has_reference)):
            counts[contents, has_reference] -= 1
            return True
    return False


def _reference(row: ImportRow) -> Hashable:
    return row.source, row.reference, row.date, row.amount, row.is_incoming


def _contents(row: ImportRow) -> Hashable:
    letters = "".join(filter(str.isalpha, _text(row)))
    return row.date, row.amount, row.currency, row.is_incoming, letters


def _matches(
    rows: Sequence[ImportRow], booked: Sequence[ImportRow], entries: Iterable[Stored[Entry]]
) -> dict[int, Match]:
    sightings: dict[int | None, list[ImportRow]] = defaultdict(list)
    for old in booked:
        sightings[old.entry_id].append(old)
    free: dict[tuple[str, Decimal, date], list[Stored[Entry]]] = defaultdict(list)
    for stored in entries:
        free[stored.row.currency, stored.row.amount, stored.row.date].append(stored)
    matches: dict[int, Match] = {}
    for lag in _LAGS if free else ():
        for row in rows:
            if row.place in matches:
                continue
            same_sum = free.get((row.currency, row.amount, row.date - timedelta(days=lag)), [])
            possible = [e for e in same_sum if _could_be(row, e.row, sightings.get(e.id, []), lag)]
            if possible:
                best = max(possible, key=lambda entry: _share_a_word(row, entry.row))
                same_sum.remove(best)
                matches[row.place] = Match(row, best)
    return matches


def _could_be(row: ImportRow, entry: Entry, sightings: list[ImportRow], lag: int) -> bool:
    if row.source == Source.DAYBOOK:
        return lag == 0 and entry.kind is row.kind and _text(row) == _text(entry)
    # Only a wallet's row can be days older than its entry, which then came from the bank.
    if lag < -1 and not (row.source in _WALLETS and sightings):
        return False
    if entry.kind not in _KINDS_BY_DIRECTION[row.is_incoming]:
        return False
    return all(_is_other_view(row, seen, lag) for seen in sightings)


def _is_other_view(row: ImportRow, seen: ImportRow, lag: int) -> bool:
    """Whether two files can be showing one payment."""
    if seen.source == Source.DAYBOOK:
        return True
    if row.is_incoming != seen.is_incoming:
        return False
    wallets = [each for each in (row, seen) if each.source in _WALLETS]
    if wallets:  # a bank sees a wallet's payment only if its card paid
        return len(wallets) == 1 and wallets[0].is_via_card
    # One account in two formats, such as its CSV and its OFX.
    return row.layout != seen.layout and lag == 0 and _share_a_word(row, seen)


def _share_a_word(row: ImportRow, other: ImportRow | Entry) -> bool:
    return not set(_WORD.findall(_text(row))).isdisjoint(_WORD.findall(_text(other)))


def _text(row: ImportRow | Entry) -> str:
    return f"{row.merchant or ''} {row.note}".casefold()
