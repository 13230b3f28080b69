"""The ledger's rows."""

import datetime
from dataclasses import astuple, dataclass
from decimal import Decimal
from enum import StrEnum

import asyncpg

from db.pool import Database, Stored


class Kind(StrEnum):
    EXPENSE = "expense"
    INCOME = "income"
    REFUND = "refund"
    TRANSFER = "transfer"


@dataclass(frozen=True)
class Entry:
    kind: Kind
    amount: Decimal
    currency: str
    date: datetime.date
    category: str
    note: str
    merchant: str | None = None
    picture: str | None = None


@dataclass(frozen=True)
class Filter:
    """Which entries to take. A field left at None takes all."""

    first_day: datetime.date | None = None
    last_day: datetime.date | None = None
    kind: Kind | None = None
    category: str | None = None
    text: str | None = None


@dataclass(frozen=True)
class Total:
    kind: Kind
    currency: str
    amount: Decimal
    count: int


_COLUMNS = "kind, amount, currency, date, category, note, merchant, picture"
_VALUES = "$3, $4, $5, $6, $7, $8, $9, $10"
_MATCHING = """
    FROM entries
    WHERE user_id = $1
      AND date BETWEEN coalesce($2::date, '-infinity') AND coalesce($3::date, 'infinity')
      AND ($4::text IS NULL OR kind = $4)
      AND ($5::text IS NULL OR category = $5)
      AND ($6::text IS NULL OR strpos(lower(concat(note, ' ', merchant)), lower($6)) > 0)
"""


async def get(db: Database, user_id: int, entry_id: int) -> Entry | None:
    record = await db.fetchrow(
        f"SELECT id, {_COLUMNS} FROM entries WHERE user_id = $1 AND id = $2", user_id, entry_id
    )
    return _stored(record).row if record else None


async def insert(db: Database, user_id: int, entry_id: int | None, entry: Entry) -> int:
    """An id is given only to bring back a deleted row."""
    new_id: int = await db.fetchval(
        f"""
        INSERT INTO entries (user_id, id, {_COLUMNS})
        VALUES ($1, coalesce($2, nextval('entries_id_seq')), {_VALUES})
        RETURNING id
        """,
        user_id,
        entry_id,
        *astuple(entry),
    )
    return new_id


async def update(db: Database, user_id: int, entry_id: int, entry: Entry) -> None:
    await db.execute(
        f"UPDATE entries SET ({_COLUMNS}) = ({_VALUES}) WHERE user_id = $1 AND id = $2",
        user_id,
        entry_id,
        *astuple(entry),
    )


async def delete(db: Database, user_id: int, entry_id: int) -> None:
    await db.execute("DELETE FROM entries WHERE user_id = $1 AND id = $2", user_id, entry_id)


async def matching(
    db: Database, user_id: int, wanted: Filter, limit: int | None = None, offset: int = 0
) -> list[Stored[Entry]]:
    """The latest date first."""
    records = await db.fetch(
        f"SELECT id, {_COLUMNS} {_MATCHING} ORDER BY date DESC, id DESC LIMIT $7 OFFSET $8",
        user_id,
        *astuple(wanted),
        limit,
        offset,
    )
    return [_stored(record) for record in records]


async def last_saved(db: Database, user_id: int, limit: int) -> list[Stored[Entry]]:
    records = await db.fetch(
        f"SELECT id, {_COLUMNS} FROM entries WHERE user_id = $1 ORDER BY id DESC LIMIT $2",
        user_id,
        limit,
    )
    return [_stored(record) for record in records]


async def totals(db: Database, user_id: int, wanted: Filter) -> list[Total]:
    records = await db.fetch(
        f"SELECT kind, currency, sum(amount), count(*) {_MATCHING} GROUP BY 1, 2 ORDER BY 1, 2",
        user_id,
        *astuple(wanted),
    )
    return [Total(Kind(kind), *rest) for kind, *rest in records]


def _stored(record: asyncpg.Record) -> Stored[Entry]:
    entry_id, kind, *rest = record
    return Stored(entry_id, Entry(Kind(kind), *rest))
