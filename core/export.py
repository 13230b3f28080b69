"""/export: a user's data in a form that other programs can read."""

import datetime
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, PlainSerializer

from core.errors import Refusal
from core.replies import File, Reply
from core.text import bare
from core.turn import Turn
from db import entries, reminders
from db.entries import Entry, Filter, Kind
from db.pool import Stored

_PlainDecimal = Annotated[Decimal, PlainSerializer(lambda amount: f"{amount:f}")]
_Instant = Annotated[datetime.datetime, PlainSerializer(datetime.datetime.isoformat)]


class _Profile(BaseModel, from_attributes=True):
    name: str
    timezone: str
    currency: str
    language: str


class _Entry(BaseModel):
    id: int
    kind: Kind
    amount: _PlainDecimal
    currency: str
    date: datetime.date
    category: str
    merchant: str | None
    note: str


class _Reminder(BaseModel):
    id: int
    text: str
    repeat: str | None = None
    upcoming: list[_Instant]


class _Memory(BaseModel):
    id: int
    content: str


class _Export(BaseModel):
    """Format 1. Fields may be added; none is ever renamed or dropped."""

    format: Literal[1] = 1
    profile: _Profile
    entries: list[_Entry]
    reminders: list[_Reminder]
    memories: list[_Memory] = []


async def export(turn: Turn) -> None:
    if bare(turn.incoming.argument) not in ("", "json"):
        raise Refusal("export.unknown_format")
    ledger = await entries.matching(turn.pool, turn.user_id, Filter())
    upcoming = await reminders.upcoming(turn.pool, turn.user_id)
    zone = turn.profile.zone
    document = _Export(
        profile=_Profile.model_validate(turn.profile),
        entries=[_exported(stored) for stored in reversed(ledger)],
        reminders=[
            _Reminder(
                id=stored.id, text=stored.row.text, upcoming=[stored.row.due_at.astimezone(zone)]
            )
            for stored in upcoming
        ],
    )
    content = document.model_dump_json(indent=2).encode()
    file = File(name=f"daybook-{turn.now:%Y-%m-%d}.json", content=content)
    turn.replies.append(Reply(text=turn.words("export.caption"), document=file))


def _exported(stored: Stored[Entry]) -> _Entry:
    return _Entry(id=stored.id, **vars(stored.row))
