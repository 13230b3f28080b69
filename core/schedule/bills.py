"""Bills: reminders that carry a ledger entry."""

from collections.abc import Iterable
from datetime import date

from core.changes import Change, EntryChange
from db.entries import Entry
from db.reminders import Bill


def bill_for(entry: Entry, books_itself: bool) -> Bill:
    note = " · ".join(filter(None, [entry.note, entry.merchant]))
    return Bill(entry.kind, entry.amount, entry.currency, entry.category, note, books_itself)


def bookings(bill: Bill, days: Iterable[date]) -> list[Change]:
    return [
        EntryChange(
            after=Entry(bill.kind, bill.amount, bill.currency, day, bill.category, bill.note)
        )
        for day in days
    ]
