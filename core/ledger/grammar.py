"""The grammar of typed entries: a few words with an amount before or after them."""

import re
from dataclasses import dataclass

from core.ledger.amounts import TypedAmount, find_amounts
from core.text import any_of, fold

_SEPARATOR = re.compile(r"[，;；\n]|,(?!\d)")
_NOT_AN_ENTRY = re.compile(
    r"[?\d]|" + any_of(["how", "what", "is", "not", "might", "吗", "想", "不"])
)
_LONGEST_NOTE_IN_WORDS = 4


@dataclass(frozen=True)
class TypedEntry:
    amount: TypedAmount
    note: str


def read_entries(text: str, home: str) -> list[TypedEntry]:
    """Nothing, unless every part of the message is an entry."""
    parts = [_read_entry(part.strip(), home) for part in _SEPARATOR.split(text) if part.strip()]
    entries = [entry for entry in parts if entry]
    return entries if len(entries) == len(parts) else []


def _read_entry(text: str, home: str) -> TypedEntry | None:
    amounts = find_amounts(fold(text), home)
    if len(amounts) != 1:
        return None
    before, after = text[: amounts[0].start].strip(), text[amounts[0].end :].strip()
    note = before + after
    if bool(before) == bool(after) or len(note.split()) > _LONGEST_NOTE_IN_WORDS:
        return None
    return None if _NOT_AN_ENTRY.search(fold(note)) else TypedEntry(amounts[0], note)
