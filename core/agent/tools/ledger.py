"""The ledger's tools. Those that write only draft: the user confirms on a card."""

import datetime
from dataclasses import dataclass, replace
from decimal import Decimal, InvalidOperation
from typing import Annotated

from pydantic import Field

from core.agent.tools.arguments import Arguments, Limit, RowId, RowIds, Text
from core.changes import EntryChange
from core.errors import Refusal
from core.ledger import entries as drafting
from core.ledger.categories import CATEGORIES
from core.ledger.currencies import read_currency
from core.ledger.money import Money, bookable
from core.turn import Turn
from db import entries as stored
from db.entries import Entry, Filter, Kind, Total
from db.pool import Stored

_DRAFTED = "Drafted, NOT saved yet. The app shows the user a card to confirm."


class NewEntry(Arguments):
    amount: Annotated[Text, Field(description='Positive, such as "12.50"')]
    note: Annotated[Text, Field(description="What it was, in the user's words")]
    category: Annotated[Text | None, Field(description=", ".join(CATEGORIES))] = None
    kind: Kind = Kind.EXPENSE
    currency: Annotated[Text | None, Field(description="ISO code, if not the user's")] = None
    date: Annotated[datetime.date | None, Field(description="If not today")] = None
    merchant: Text | None = None


@dataclass(frozen=True)
class EntryView:
    id: int
    kind: Kind
    amount: Decimal
    currency: str
    date: datetime.date
    category: str
    note: str
    merchant: str | None


@dataclass(frozen=True)
class Listing:
    entries: list[EntryView]
    totals_of_all_matches: list[Total]


async def ledger_insert(turn: Turn, entries: Annotated[list[NewEntry], Field(min_length=1)]) -> str:
    """Draft new ledger entries: money spent, received, refunded or moved."""
    drafting.propose(turn, [_draft(turn, entry) for entry in entries])
    return _DRAFTED


async def ledger_update(
    turn: Turn,
    id: RowId,  # noqa: A002 - the name that the model sees
    amount: Text | None = None,
    currency: Text | None = None,
    note: Text | None = None,
    category: Text | None = None,
    kind: Kind | None = None,
    date: datetime.date | None = None,
    merchant: Text | None = None,
) -> str:
    """Draft a change to a saved entry. Give only what changes."""
    change = await _open(turn, id)
    entry = change.row
    money = _money(turn, amount or str(entry.amount), currency or entry.currency)
    revised = replace(
        entry,
        amount=money.amount,
        currency=money.currency,
        note=entry.note if note is None else drafting.checked_note(note),
        category=drafting.checked_category(category) if category else entry.category,
        kind=kind or entry.kind,
        date=drafting.checked_date(turn, date) if date else entry.date,
        merchant=drafting.checked_note(merchant) if merchant else entry.merchant,
    )
    if revised == change.before:
        raise Refusal("entry.unchanged")
    turn.add(change.leading_to(revised))
    return _DRAFTED


async def ledger_delete(turn: Turn, ids: RowIds) -> str:
    """Draft the deletion of saved entries."""
    drafting.check_room(turn, len(ids))
    for change in [await _open(turn, entry_id) for entry_id in ids]:
        turn.add(change.leading_to(None))
    return _DRAFTED


async def ledger_get_latest(turn: Turn) -> EntryView | str:
    """The entry that was saved last."""
    latest = await ledger_list_recent(turn, limit=1)
    return latest[0] if latest else "The ledger is empty."


async def ledger_list_recent(turn: Turn, limit: Limit = 10) -> list[EntryView]:
    """The entries that were saved last, newest first."""
    return [_view(entry) for entry in await stored.last_saved(turn.pool, turn.user_id, limit)]


async def ledger_list(
    turn: Turn,
    start: datetime.date | None = None,
    end: datetime.date | None = None,
    kind: Kind | None = None,
    category: Text | None = None,
    text: Text | None = None,
    limit: Limit = 20,
) -> Listing:
    """Find saved entries from start to end inclusive, or by text in the note, with exact totals."""
    key = drafting.checked_category(category) if category else None
    wanted = Filter(start, end, kind, key, text)
    found = await stored.matching(turn.pool, turn.user_id, wanted, limit)
    return Listing(list(map(_view, found)), await stored.totals(turn.pool, turn.user_id, wanted))


def _draft(turn: Turn, given: NewEntry) -> Entry:
    return drafting.new_entry(
        turn,
        _money(turn, given.amount, given.currency or turn.profile.currency),
        given.note,
        kind=given.kind,
        day=given.date,
        category=(given.category or "").lower(),
        merchant=given.merchant,
    )


def _money(turn: Turn, amount: str, currency: str) -> Money:
    code = read_currency(currency, turn.profile.currency)
    if code is None:
        raise Refusal("amount.unknown_currency", currency=currency)
    try:
        return bookable(Decimal(amount), code)
    except InvalidOperation:
        raise Refusal("amount.unreadable") from None


async def _open(turn: Turn, entry_id: int) -> EntryChange:
    change = await turn.open_row(EntryChange, entry_id)
    if change is None:
        raise Refusal("tool.no_such_entry", id=entry_id)
    return change


def _view(found: Stored[Entry]) -> EntryView:
    entry = found.row
    return EntryView(
        found.id,
        entry.kind,
        entry.amount,
        entry.currency,
        entry.date,
        entry.category,
        entry.note,
        entry.merchant,
    )
