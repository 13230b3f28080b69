"""The grammar of typed reminders: a request, a time and a text."""

import re
from dataclasses import dataclass
from datetime import datetime

from core.schedule.when import read_time

_REQUEST = re.compile(r"^(?:please )?remind me\b|提醒我", re.IGNORECASE)
_LINK = re.compile(r"^(?:to|about|that)\s+", re.IGNORECASE)
_LONGEST_TIME = 40


@dataclass(frozen=True)
class TypedReminder:
    text: str
    due_at: datetime


def asks_for_reminder(text: str) -> bool:
    return bool(_REQUEST.search(text))


def read_reminder(message: str, now: datetime) -> TypedReminder | None:
    if not asks_for_reminder(message):
        return None
    rest = _REQUEST.sub("", message, count=1).strip()
    for size in range(min(len(rest) - 1, _LONGEST_TIME), 1, -1):
        for when, text in ((rest[:size], rest[size:]), (rest[-size:], rest[:-size])):
            if due_at := read_time(when, now):
                return TypedReminder(_LINK.sub("", text.strip()), due_at)
    return None
