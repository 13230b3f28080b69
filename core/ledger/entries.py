"""Drafting entries. Typed messages, receipts, buttons and the agent's tools all come here."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from core.changes import EntryChange
from core.errors import Refusal
from core.ledger.amounts import read_amount
from core.ledger.categories import CATEGORIES, OTHER, suggest_category
from core.ledger.money import Money, bookable
from core.schedule.when import read_past_day
from core.text import one_line
from core.turn import Turn
from db.entries import Entry, Kind

MOST_ON_A_CARD = 30
LONGEST_NOTE = 200
_EARLIEST_DATE = date(1970, 1, 1)
_FURTHEST_AHEAD = timedelta(days=366)


def new_entry(
    turn: Turn,
    money: Money,
    note: str,
    *,
    kind: Kind = Kind.EXPENSE,
    day: date | None = None,
    category: str | None = None,
    merchant: str | None = None,
) -> Entry:
    """What is not given comes from the message's date and from the words."""
    suggested = suggest_category(f"{note} {merchant or ''}") or OTHER
    return Entry(
        kind=kind,
        amount=money.amount,
        currency=money.currency,
        date=checked_date(turn, day or turn.sent_at.date()),
        category=category if category in CATEGORIES else suggested,
        note=checked_note(note),
        merchant=checked_note(merchant or "") or None,
    )


def propose(turn: Turn, drafts: Sequence[Entry]) -> None:
    check_room(turn, len(drafts))
    for entry in drafts:
        turn.add(EntryChange(after=entry))


def check_room(turn: Turn, rows: int) -> None:
    """Nobody can check a card that is longer than a few screens."""
    if len(turn.changes) + rows > MOST_ON_A_CARD:
        raise Refusal("entry.too_many", most=MOST_ON_A_CARD)


def with_amount(_turn: Turn, entry: Entry, typed: str) -> Entry:
    amount = read_amount(typed, entry.currency)
    if amount is None:
        raise Refusal("amount.unreadable")
    money = bookable(amount.value, amount.currency or entry.currency)
    return replace(entry, amount=money.amount, currency=money.currency)


def with_date(turn: Turn, entry: Entry, typed: str) -> Entry:
    day = read_past_day(typed, turn.sent_at)
    if day is None:
        raise Refusal("entry.unreadable_date")
    return replace(entry, date=checked_date(turn, day))


def checked_date(turn: Turn, day: date) -> date:
    if not _EARLIEST_DATE <= day <= turn.sent_at.date() + _FURTHEST_AHEAD:
        raise Refusal("entry.unlikely_date", day=day.isoformat())
    return day


def checked_category(key: str) -> str:
    if key not in CATEGORIES:
        raise Refusal("entry.unknown_category", known=", ".join(CATEGORIES))
    return key


def checked_note(text: str) -> str:
    note = one_line(text)
    if len(note) > LONGEST_NOTE:
        raise Refusal("entry.note_too_long", most=LONGEST_NOTE)
    return note
