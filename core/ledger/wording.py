"""How entries read, on cards and in lists."""

from collections.abc import Sequence
from datetime import date

from core.ledger.money import Money, sum_by_currency
from core.locales.words import Words, capitalised
from core.text import shorten
from db.entries import Entry, Kind

_NAME_IN_A_LIST = 40


def name(words: Words, entry: Entry) -> str:
    named = " · ".join(dict.fromkeys(filter(None, [entry.note, entry.merchant])))
    return named or words(f"kind.{entry.kind}")


def title(words: Words, entry: Entry, longest_name: int | None = None) -> str:
    """Such as "€4.50 coffee". Money that comes in has a plus sign."""
    sign = "+" if entry.kind in (Kind.INCOME, Kind.REFUND) else ""
    named = name(words, entry)
    money = words.money(Money(entry.amount, entry.currency))
    return f"{sign}{money} {shorten(named, longest_name or len(named))}"


def filing(words: Words, entry: Entry) -> str:
    """The category, after the kind unless that is the usual one."""
    category = words(f"category.{entry.category}")
    return category if entry.kind is Kind.EXPENSE else f"{words(f'kind.{entry.kind}')} · {category}"


def detail(words: Words, entry: Entry, today: date) -> str:
    return f"{filing(words, entry)} · {words.day(entry.date, today)}"


def line(words: Words, entry: Entry) -> str:
    return f"{title(words, entry, _NAME_IN_A_LIST)} · {filing(words, entry)}"


def overview(words: Words, entries: Sequence[Entry]) -> str:
    """The count, with a total where the entries are of one kind and so can be added up."""
    if len({entry.kind for entry in entries}) > 1:
        return words.count("entry.count", len(entries))
    totals = sum_by_currency(Money(entry.amount, entry.currency) for entry in entries)
    total = " + ".join(map(words.money, totals))
    return words(
        "entry.count_and_total", entries=words.count("entry.count", len(entries)), total=total
    )


def numbered(words: Words, entries: Sequence[Entry], today: date, start: int = 1) -> list[str]:
    """One line an entry, under a heading for each run of one day."""
    lines, previous_day = [], None
    for number, entry in enumerate(entries, start):
        if entry.date != previous_day:
            lines.append(capitalised(words.day(entry.date, today)))
        lines.append(f"{number}. {line(words, entry)}")
        previous_day = entry.date
    return lines
