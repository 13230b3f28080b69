"""Trips, each of which gives its tag and its currency to the spending of its days."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from db.pool import Database, Transaction
from db.scope import TERMINAL_USER, BookId, PersonId
from db.table import Table, columns_of

CHANNEL = "daybook_trips"


@dataclass(frozen=True)
class Trip:
    user_id: PersonId  # who is sent its summary
    name: str
    tag: str
    currency: str
    first_day: date
    last_day: date | None
    zone: str | None  # of the place, if that is known
    home_zone: str
    language: Literal["en", "zh"]
    summary_at: datetime | None = None
    # By hand. One that merely ran out still holds for what is entered late about its days.
    is_called_off: bool = False

    def covers(self, day: date) -> bool:
        return self.first_day <= day and not self.is_over(day)

    def is_over(self, today: date) -> bool:
        return self.is_called_off or (self.last_day is not None and self.last_day < today)


# That its summary was sent is not in the row, so that sending it outdates no card.
TABLE = Table("trips", "book_id", columns_of(Trip), Trip, on_update=["is_summarised = false"])

# For a query over `books`.
LATEST = f"""(
    SELECT (trips.id, {TABLE.selected}) FROM trips
    WHERE trips.book_id = books.id AND NOT is_called_off ORDER BY trips.id DESC LIMIT 1
)"""


async def last_day_of_earlier(db: Database, book_id: BookId, tag: str, before: date) -> date | None:
    """When the last trip with this tag ended, of those that did so before a day."""
    day: date | None = await db.fetchval(
        "SELECT max(last_day) FROM trips WHERE book_id = $1 AND tag = $2 AND last_day < $3",
        book_id,
        tag,
        before,
    )
    return day


async def latest_tag(db: Database, book_id: BookId, today: date) -> str | None:
    """Of the trip that began last, even if it is over."""
    tag: str | None = await db.fetchval(
        """
        SELECT tag FROM trips WHERE book_id = $1 AND first_day <= $2
        ORDER BY first_day DESC, id DESC LIMIT 1
        """,
        book_id,
        today,
    )
    return tag


async def hand_on(db: Transaction, book_id: BookId) -> None:
    """The trips of those who have gone pass to the owner, or else to someone the book knows."""
    await db.execute(
        """
        UPDATE trips SET user_id = heir.user_id FROM (
            SELECT user_id FROM book_members WHERE book_id = $1 AND user_id IS NOT NULL
            ORDER BY role <> 'owner', id LIMIT 1
        ) AS heir
        WHERE book_id = $1 AND trips.user_id NOT IN (
            SELECT user_id FROM book_members
            WHERE book_id = $1 AND status = 'active' AND user_id IS NOT NULL
        )
        """,
        book_id,
    )


async def next_summary(db: Database, *, terminal: bool) -> datetime | None:
    moment: datetime | None = await db.fetchval(
        f"SELECT min(summary_at) FROM trips WHERE {_awaits_summary(terminal)}"
    )
    return moment


async def claim_summary(
    db: Transaction, now: datetime, *, terminal: bool
) -> tuple[BookId, Trip] | None:
    """A trip whose summary is due. It counts as sent if the transaction commits."""
    record = await db.fetchrow(
        f"""
        UPDATE trips SET is_summarised = true WHERE id = (
            SELECT id FROM trips WHERE summary_at <= $1 AND {_awaits_summary(terminal)}
            ORDER BY summary_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
        )
        RETURNING book_id, {TABLE.selected}
        """,
        now,
    )
    if record is None:
        return None
    book_id, *columns = record
    return book_id, Trip(*columns)


def _awaits_summary(terminal: bool) -> str:
    """The terminal's trips wait for a terminal, and a removed member's for their return."""
    whose = f"= {TERMINAL_USER}" if terminal else "IN (SELECT user_id FROM members)"
    return f"""NOT is_summarised AND user_id {whose} AND (book_id, user_id) IN (
        SELECT book_id, user_id FROM book_members WHERE status = 'active'
    )"""
