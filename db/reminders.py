"""Reminders, and claiming the ones that are due."""

from dataclasses import astuple, dataclass
from datetime import datetime

import asyncpg

from db.pool import Database, Stored, Transaction
from db.users import TERMINAL_USER, Language


@dataclass(frozen=True)
class Reminder:
    text: str
    due_at: datetime
    language: Language


@dataclass(frozen=True)
class Due:
    user_id: int
    timezone: str
    reminder: Reminder


_COLUMNS = "text, due_at, language"
# The terminal's reminders wait for a terminal, and a removed member's for their return.
_DELIVERABLE = f"""
    NOT is_sent AND CASE
        WHEN $1 THEN user_id = {TERMINAL_USER}
        ELSE EXISTS (SELECT FROM members WHERE members.user_id = reminders.user_id)
    END
"""


async def get(db: Database, user_id: int, reminder_id: int) -> Reminder | None:
    record = await db.fetchrow(
        f"SELECT {_COLUMNS} FROM reminders WHERE user_id = $1 AND id = $2", user_id, reminder_id
    )
    return Reminder(*record) if record else None


async def insert(db: Database, user_id: int, reminder_id: int | None, reminder: Reminder) -> int:
    """An id is given only to bring back a deleted row."""
    new_id: int = await db.fetchval(
        f"""
        INSERT INTO reminders (user_id, id, {_COLUMNS})
        VALUES ($1, coalesce($2, nextval('reminders_id_seq')), $3, $4, $5)
        RETURNING id
        """,
        user_id,
        reminder_id,
        *astuple(reminder),
    )
    return new_id


async def update(db: Database, user_id: int, reminder_id: int, reminder: Reminder) -> None:
    """A new time makes a reminder that was already sent wait again."""
    await db.execute(
        f"""
        UPDATE reminders SET ({_COLUMNS}) = ($3, $4, $5), is_sent = is_sent AND due_at = $4
        WHERE user_id = $1 AND id = $2
        """,
        user_id,
        reminder_id,
        *astuple(reminder),
    )


async def delete(db: Database, user_id: int, reminder_id: int) -> None:
    await db.execute("DELETE FROM reminders WHERE user_id = $1 AND id = $2", user_id, reminder_id)


async def upcoming(
    db: Database,
    user_id: int,
    *,
    since: datetime | None = None,
    until: datetime | None = None,
    limit: int | None = None,
    offset: int = 0,
) -> list[Stored[Reminder]]:
    """The soonest first."""
    records = await db.fetch(
        f"""
        SELECT id, {_COLUMNS} FROM reminders
        WHERE user_id = $1 AND NOT is_sent
          AND due_at >= coalesce($2::timestamptz, '-infinity')
          AND due_at < coalesce($3::timestamptz, 'infinity')
        ORDER BY due_at, id LIMIT $4 OFFSET $5
        """,
        user_id,
        since,
        until,
        limit,
        offset,
    )
    return [_stored(record) for record in records]


async def last_set(db: Database, user_id: int, limit: int) -> list[Stored[Reminder]]:
    records = await db.fetch(
        f"SELECT id, {_COLUMNS} FROM reminders WHERE user_id = $1 ORDER BY id DESC LIMIT $2",
        user_id,
        limit,
    )
    return [_stored(record) for record in records]


async def claim_due(db: Transaction, now: datetime, limit: int, *, terminal: bool) -> list[Due]:
    """Mark due reminders as sent. The caller queues their messages in the same transaction."""
    records = await db.fetch(
        f"""
        WITH claimed AS (
            UPDATE reminders SET is_sent = true
            WHERE id IN (
                SELECT id FROM reminders WHERE {_DELIVERABLE} AND due_at <= $2
                ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED
            )
            RETURNING *
        )
        SELECT user_id, timezone, text, due_at, claimed.language
        FROM claimed JOIN users ON users.id = user_id
        ORDER BY due_at, claimed.id
        """,
        terminal,
        now,
        limit,
    )
    return [Due(user_id, timezone, Reminder(*rest)) for user_id, timezone, *rest in records]


async def next_due(db: Database, *, terminal: bool) -> datetime | None:
    due_at: datetime | None = await db.fetchval(
        f"SELECT due_at FROM reminders WHERE {_DELIVERABLE} ORDER BY due_at LIMIT 1", terminal
    )
    return due_at


def _stored(record: asyncpg.Record) -> Stored[Reminder]:
    reminder_id, *rest = record
    return Stored(reminder_id, Reminder(*rest))
