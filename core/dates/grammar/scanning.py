"""Finding the pieces of a text that speak of time, and the runs that they form."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from core.base.text import any_of
from core.dates.grammar import (
    chinese,
    clocks,
    dates,
    english,
    lunar_dates,
    repeats,
    several_times,
    spans,
)
from core.dates.grammar.said import (
    CLOCK_FIELDS,
    DAY_FIELDS,
    LUNAR_FIELDS,
    Bound,
    Every,
    Said,
    Unreadable,
)
from core.dates.grammar.templates import Form, Sieve, Weight, compiled, normal, slots_of

LONGEST_EXPRESSION = 200
MOST_PIECES = 100  # after which a scan gives up

_AFTER_AN_AMOUNT = re.compile(
    r"\d\D{0,8}\b(?:weekly|fortnightly|biweekly|monthly|quarterly|yearly|annually)"
)
_READERS = (lunar_dates, dates, clocks, several_times, repeats, spans)
FORMS = [form for readers in _READERS for form in readers.FORMS]
_ANY_TIME, _A_REPEAT = Sieve(FORMS), Sieve(repeats.FORMS)


@dataclass(frozen=True)
class Piece:
    start: int
    end: int
    said: Said
    weight: Weight


def scan(text: str) -> list[Piece]:
    """The pieces of a `normal` text: the leftmost match, then the longest, then the firmest."""
    upcoming = [(form, _search(form, text, 0)) for form in _ANY_TIME.worth_trying(text)]
    pieces: list[Piece] = []
    while len(pieces) < MOST_PIECES:
        found = [(form, piece) for form, piece in upcoming if piece]
        if not found:
            break
        best = min((piece for _, piece in found), key=_rank)
        follows_a_piece = bool(pieces) and pieces[-1].end == best.start
        if follows_a_piece or not _splits_a_numeral(text, best.start):
            pieces.append(best)
        upcoming = [
            (form, piece if piece.start >= best.end else _search(form, text, best.end))
            for form, piece in found
        ]
    return pieces


def may_repeat(text: str) -> bool:
    """Far quicker than a scan, and false for most of what is said to the agent."""
    return bool(_AFTER_AN_AMOUNT.search(text)) or any(
        _search(form, text, 0) for form in _A_REPEAT.worth_trying(text)
    )


def runs(text: str, pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """Pieces with nothing but joining words between them."""
    run: list[Piece] = []
    for piece in pieces:
        if run and not says_nothing(text[run[-1].end : piece.start]):
            yield run
            run = []
        run.append(piece)
    if run:
        yield run


def says_nothing(gap: str) -> bool:
    return not _joiners().sub("", gap).strip(" \n,.。、;!~()")


def combine(pieces: Sequence[Piece]) -> Said:
    """What the pieces say together. The days after "until" or "starting" are kept apart."""
    said = Said()
    position = 0
    is_hourly = any(piece.said.every and piece.said.every.is_within_a_day for piece in pieces)
    while position < len(pieces):
        piece = pieces[position].said
        position += 1
        if is_hourly and _only_picks_days(piece, pieces):
            piece = replace(piece, every=None, onwards=True if piece.weekdays else None)
        if piece.bound is Bound.UNTIL:
            end, position = _bounding_day(pieces, position, with_clock=is_hourly)
            piece = Said(until=end)
        elif piece.bound and pieces[position:] and _needs_no_from(pieces[position].said):
            continue
        elif piece.bound:
            start, position = _bounding_day(pieces, position, with_clock=False)
            piece = Said(starting=start)
        said |= piece
    return said


def read_whole(text: str) -> Said:
    """Raises Unreadable unless all of the text is one expression."""
    if len(text) > LONGEST_EXPRESSION:
        raise Unreadable
    text = normal(text)
    pieces = scan(text)
    if any(piece.said.is_unknown_festival for piece in pieces):
        return Said(is_unknown_festival=True)
    if len(list(runs(text, pieces))) != 1:
        raise Unreadable
    if not says_nothing(text[: pieces[0].start]) or not says_nothing(text[pieces[-1].end :]):
        raise Unreadable
    return combine(with_numbered_days(pieces))


def with_numbered_days(pieces: Sequence[Piece]) -> list[Piece]:
    """In "Friday 23 at 4" the plain number is the date, since the clock time is given too."""
    has_two_clocks = sum(piece.said.clock is not None for piece in pieces) > 1
    result = list(pieces[:1])
    for before, piece in pairwise(pieces):
        clock = piece.said.clock
        is_date = piece.weight is Weight.BARE and before.said.weekdays and not before.said.every
        is_whole = clock and not clock.minute and piece.end - piece.start <= 2
        day = clock.hour if is_date and clock and is_whole else 0
        if day and has_two_clocks:
            result.append(replace(piece, said=Said(month_days=(day,))))
        elif day > 12:
            raise Unreadable  # "Sunday 16" is a date or an hour
        else:
            result.append(piece)
    return result


def _needs_no_from(said: Said) -> bool:
    """From 9, and from Monday to Friday, say no more than 9 and Monday to Friday."""
    return said.filled <= CLOCK_FIELDS or len(said.weekdays or ()) > 1


def _only_picks_days(said: Said, pieces: Sequence[Piece]) -> bool:
    """As "on weekdays" and "every day" do beside "every hour from 9 to 5"."""
    if said.every == Every("WEEKLY"):
        return bool(said.weekdays)
    return said.every == Every("DAILY") and any(piece.said.window for piece in pieces)


def _bounding_day(pieces: Sequence[Piece], position: int, *, with_clock: bool) -> tuple[Said, int]:
    allowed = DAY_FIELDS | LUNAR_FIELDS | (CLOCK_FIELDS if with_clock else frozenset())
    day = Said()
    while position < len(pieces) and pieces[position].said.filled <= allowed - day.filled:
        day |= pieces[position].said
        position += 1
    if not day.filled:
        raise Unreadable
    return day, position


def _rank(piece: Piece) -> tuple[int, int, int]:
    return piece.start, -piece.end, piece.weight.value


def _splits_a_numeral(text: str, position: int) -> bool:
    return position > 0 and all(
        each in chinese.NUMERALS for each in text[position - 1 : position + 1]
    )


def _search(form: Form, text: str, position: int) -> Piece | None:
    while match := compiled(form.template).search(text, position):
        try:
            return Piece(match.start(), match.end(), form.read(slots_of(match)), form.weight)
        except Unreadable:
            position = match.start() + 1
    return None


@cache
def _joiners() -> re.Pattern[str]:
    return re.compile(any_of([*english.JOINERS, *chinese.JOINERS, *chinese.TAILS]))
