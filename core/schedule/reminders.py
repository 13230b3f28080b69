"""Setting reminders. Typed messages, buttons and the agent's tools all come here."""

from datetime import UTC, datetime, timedelta

from core.changes import ReminderChange
from core.errors import Refusal
from core.schedule.when import read_when
from core.text import clean
from core.turn import Turn
from db.reminders import Reminder

LONGEST_TEXT = 2000
_FURTHEST_AHEAD = timedelta(days=100 * 366)


def set_reminder(turn: Turn, text: str, due_at: datetime) -> Reminder:
    reminder = Reminder(checked_text(text), checked_time(turn, due_at), turn.language)
    turn.add(ReminderChange(after=reminder))
    return reminder


def due_time(turn: Turn, when: str) -> datetime:
    """From a local ISO time, or from the user's words."""
    moment: datetime | None
    try:
        moment = datetime.fromisoformat(when.strip())
    except ValueError:
        read = read_when(when, turn.sent_at)
        moment = read.at if read else None
    if moment is None:
        raise Refusal("reminder.unreadable_time")
    return checked_time(turn, moment if moment.tzinfo else moment.replace(tzinfo=turn.profile.zone))


def checked_time(turn: Turn, due_at: datetime) -> datetime:
    if due_at < turn.sent_at:
        raise Refusal("reminder.in_the_past")
    if due_at > turn.sent_at + _FURTHEST_AHEAD:
        raise Refusal("reminder.too_far")
    return due_at.astimezone(UTC)


def checked_text(typed: str) -> str:
    text = clean(typed)
    if not text:
        raise Refusal("reminder.no_text")
    if len(text) > LONGEST_TEXT:
        raise Refusal("reminder.text_too_long", most=LONGEST_TEXT)
    return text
