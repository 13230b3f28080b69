"""Sending the reminders that are due. No model is involved."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from core.locales.words import Words
from core.replies import LateNote, Reply, queue_replies
from db import reminders
from db.pool import Pool, transaction
from db.reminders import Due

_AT_A_TIME = 500
_STILL_ON_TIME = timedelta(minutes=1)


async def fire_due(pool: Pool, now: datetime, awake_since: datetime, *, terminal: bool) -> None:
    """Claiming a reminder and queueing its message is one transaction, so each goes out once."""
    async with transaction(pool) as db:
        claimed = await reminders.claim_due(db, now, _AT_A_TIME, terminal=terminal)
        replies = [(due.user_id, _message(due, now, awake_since)) for due in claimed]
        await queue_replies(db, replies, urgent=True)


def _message(due: Due, now: datetime, awake_since: datetime) -> Reply:
    reminder, zone = due.reminder, ZoneInfo(due.timezone)
    words = Words(reminder.language)
    local, today = reminder.due_at.astimezone(zone), now.astimezone(zone)
    when = f"{local:%H:%M}" if local.date() == today.date() else words.moment(local, today)
    fell_due_in_downtime = reminder.due_at < awake_since
    late_after = reminder.due_at if fell_due_in_downtime else reminder.due_at + _STILL_ON_TIME
    note = LateNote(after=late_after, text=words("reminder.late", when=when))
    return Reply(text=words("reminder.due", text=reminder.text), late_note=note)
