"""The reminders' tools."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time
from typing import Annotated

from pydantic import Field

from core.agent.tools.arguments import Limit, RowId, RowIds, Text
from core.changes import ReminderChange
from core.errors import Refusal
from core.schedule import reminders
from core.turn import Turn
from db import reminders as stored
from db.pool import Stored
from db.reminders import Reminder

When = Annotated[Text, Field(description="Local ISO time, or the user's words")]


@dataclass(frozen=True)
class ReminderView:
    id: int
    text: str
    when: str


async def schedule_insert(turn: Turn, text: Text, when: When) -> str:
    """Set a reminder for one time. The text is sent to the user word for word."""
    reminder = reminders.set_reminder(turn, text, reminders.due_time(turn, when))
    return _outcome(turn, f"Set for {_local(turn, reminder.due_at)}.")


async def schedule_update(
    turn: Turn,
    id: RowId,  # noqa: A002 - the name that the model sees
    text: Text | None = None,
    when: When | None = None,
) -> str:
    """Change a reminder's text or time."""
    change = await _open(turn, id)
    revised = replace(
        change.row,
        text=reminders.checked_text(text) if text else change.row.text,
        due_at=reminders.due_time(turn, when) if when else change.row.due_at,
    )
    turn.add(change.leading_to(revised))
    return _outcome(turn, f"Now set for {_local(turn, revised.due_at)}.")


async def schedule_delete(turn: Turn, ids: RowIds) -> str:
    """Delete reminders."""
    for change in [await _open(turn, reminder_id) for reminder_id in ids]:
        turn.add(change.leading_to(None))
    return _outcome(turn, "Deleted.")


async def schedule_get_latest(turn: Turn) -> ReminderView | str:
    """The reminder that was set last."""
    latest = await schedule_list_recent(turn, limit=1)
    return latest[0] if latest else "There are no reminders."


async def schedule_list_recent(turn: Turn, limit: Limit = 10) -> list[ReminderView]:
    """The reminders that were set last, newest first, past ones included."""
    return [_view(turn, found) for found in await stored.last_set(turn.pool, turn.user_id, limit)]


async def schedule_list(
    turn: Turn, start: date | None = None, end: date | None = None, limit: Limit = 20
) -> list[ReminderView]:
    """Reminders still to come, soonest first, from start to end inclusive."""
    zone = turn.profile.zone
    upcoming = await stored.upcoming(
        turn.pool,
        turn.user_id,
        since=datetime.combine(start, time.min, zone) if start else None,
        until=datetime.combine(end, time.max, zone) if end else None,
        limit=limit,
    )
    return [_view(turn, found) for found in upcoming]


async def _open(turn: Turn, reminder_id: int) -> ReminderChange:
    change = await turn.open_row(ReminderChange, reminder_id)
    if change is None:
        raise Refusal("tool.no_such_reminder", id=reminder_id)
    return change


def _outcome(turn: Turn, done: str) -> str:
    if turn.has_outside_text:
        return "Drafted, NOT done yet. The app shows the user a card to confirm."
    return f"{done} The app shows the user a card."


def _view(turn: Turn, found: Stored[Reminder]) -> ReminderView:
    return ReminderView(found.id, found.row.text, _local(turn, found.row.due_at))


def _local(turn: Turn, moment: datetime) -> str:
    return f"{moment.astimezone(turn.profile.zone):%a %Y-%m-%dT%H:%M:%S}"
