"""The parts of a row that Edit can change, and how an answer for each is read."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum

from core.changes import Change, EntryChange, ReminderChange
from core.errors import Refusal
from core.ledger import entries
from core.ledger.categories import CATEGORIES
from core.locales.words import Words
from core.schedule import reminders
from core.turn import Turn
from db.entries import Entry, Kind


class Field(StrEnum):
    AMOUNT = "amount"
    CATEGORY = "category"
    DATE = "date"
    KIND = "kind"
    NOTE = "note"
    TIME = "time"
    TEXT = "text"


_ENTRY_FIELDS: dict[Field, Callable[[Turn, Entry, str], Entry]] = {
    Field.AMOUNT: entries.with_amount,
    Field.CATEGORY: lambda _, entry, key: replace(entry, category=entries.checked_category(key)),
    Field.DATE: entries.with_date,
    Field.KIND: lambda _, entry, kind: replace(entry, kind=Kind(kind)),
    Field.NOTE: lambda _, entry, note: replace(entry, note=entries.checked_note(note)),
}


def fields_of(change: Change) -> list[Field]:
    return list(_ENTRY_FIELDS) if isinstance(change, EntryChange) else [Field.TIME, Field.TEXT]


def choices_for(words: Words, field: Field) -> dict[str, str]:
    """Each value with its label, for a field that is chosen rather than typed."""
    values = {Field.CATEGORY: CATEGORIES, Field.KIND: tuple(Kind)}.get(field, ())
    return {value: words(f"{field}.{value}") for value in values}


def edited(turn: Turn, change: Change, field: Field, answer: str) -> Change:
    match change:
        case EntryChange(row=entry) if field in _ENTRY_FIELDS:
            return change.leading_to(_ENTRY_FIELDS[field](turn, entry, answer))
        case ReminderChange(row=reminder) if field is Field.TIME:
            return change.leading_to(replace(reminder, due_at=reminders.due_time(turn, answer)))
        case ReminderChange(row=reminder) if field is Field.TEXT:
            return change.leading_to(replace(reminder, text=reminders.checked_text(answer)))
    raise Refusal("tap.gone")
