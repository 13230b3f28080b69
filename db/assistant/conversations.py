"""Conversations, and what was said in each, for the agent to look back on."""

from collections.abc import Collection
from dataclasses import astuple, dataclass
from datetime import datetime

from db.pool import Database, Stored
from db.scope import PersonId


@dataclass(frozen=True)
class Exchange:
    said: str  # by the user
    answered: str  # by the model
    shown: str  # by Daybook's own code
    moves: str | None = None  # the model's tool calls and their results, as JSON
    # Where the answer rests on outside text: how many turns earlier the model had read that.
    outside_text_age: int | None = None


@dataclass(frozen=True)
class Conversation:
    id: int
    summary: str
    summarised_up_to: int  # the id of the last exchange that the summary covers
    revision: int
    latest: list[Stored[Exchange]]  # the oldest first


@dataclass(frozen=True)
class Listed:
    id: int
    opening: str
    summary: str
    last_at: datetime
    is_current: bool


_CURRENT = "FROM conversations WHERE user_id = $1 ORDER BY opened_at DESC LIMIT 1"


async def current(db: Database, user_id: PersonId, most_exchanges: int) -> Conversation | None:
    record = await db.fetchrow(
        f"""
        SELECT id, summary, summarised_up_to, revision, ARRAY(
            SELECT (id, said, answered, shown, moves, outside_text_age) FROM history
            WHERE user_id = $1 AND conversation_id = conversations.id ORDER BY id DESC LIMIT $2
        )
        {_CURRENT}
        """,
        user_id,
        most_exchanges,
    )
    if record is None:
        return None
    conversation_id, summary, summarised_up_to, revision, newest_first = record
    latest = [Stored(row_id, Exchange(*rest)) for row_id, *rest in reversed(newest_first)]
    return Conversation(conversation_id, summary, summarised_up_to, revision, latest)


async def start(db: Database, user_id: PersonId) -> None:
    """Any that was left empty goes."""
    await db.execute(
        """
        WITH emptied AS (
            DELETE FROM conversations WHERE user_id = $1
              AND NOT EXISTS (SELECT FROM history WHERE conversation_id = conversations.id)
        )
        INSERT INTO conversations (user_id) VALUES ($1)
        """,
        user_id,
    )


async def reopen(db: Database, user_id: PersonId, conversation_id: int) -> None:
    await db.execute(
        "UPDATE conversations SET opened_at = clock_timestamp() WHERE user_id = $1 AND id = $2",
        user_id,
        conversation_id,
    )


async def add(db: Database, user_id: PersonId, exchange: Exchange) -> None:
    """To the current conversation, which a user's first exchange starts."""
    await db.execute(
        f"""
        WITH open AS (SELECT id {_CURRENT}), first AS (
            INSERT INTO conversations (user_id) SELECT $1 WHERE NOT EXISTS (SELECT FROM open)
            RETURNING id
        )
        INSERT INTO history
            (user_id, conversation_id, said, answered, shown, moves, outside_text_age)
        SELECT $1, id, $2, $3, $4, $5, $6 FROM (TABLE open UNION ALL TABLE first) AS either
        """,
        user_id,
        *astuple(exchange),
    )


async def last_exchange(db: Database, user_id: PersonId, conversation_id: int) -> Exchange | None:
    record = await db.fetchrow(
        """
        SELECT said, answered, shown, moves, outside_text_age FROM history
        WHERE user_id = $1 AND conversation_id = $2 ORDER BY id DESC LIMIT 1
        """,
        user_id,
        conversation_id,
    )
    return Exchange(*record) if record else None


async def was_last_for_model(db: Database, user_id: PersonId, since: datetime) -> bool:
    """Whether the model took the last message of the current conversation, and since then."""
    return bool(
        await db.fetchval(
            f"""
            SELECT (answered <> '' OR moves IS NOT NULL) AND created_at >= $2 FROM history
            WHERE conversation_id = (SELECT id {_CURRENT}) AND said <> '' ORDER BY id DESC LIMIT 1
            """,
            user_id,
            since,
        )
    )


async def listed(db: Database, user_id: PersonId, limit: int, offset: int = 0) -> list[Listed]:
    """Those in which something was said, the latest first."""
    records = await db.fetch(
        f"""
        SELECT id, first.said, summary, last.created_at, id = (SELECT id {_CURRENT})
        FROM conversations AS listed,
        LATERAL (
            SELECT said FROM history WHERE conversation_id = listed.id AND said <> ''
            ORDER BY id LIMIT 1
        ) AS first,
        LATERAL (
            SELECT created_at FROM history WHERE conversation_id = listed.id
            ORDER BY id DESC LIMIT 1
        ) AS last
        WHERE user_id = $1 ORDER BY opened_at DESC LIMIT $2 OFFSET $3
        """,
        user_id,
        limit,
        offset,
    )
    return [Listed(*record) for record in records]


async def save_summary(db: Database, user_id: PersonId, revised: Conversation) -> None:
    await db.execute(
        """
        UPDATE conversations SET summary = $3, summarised_up_to = $4, revision = revision + 1
        WHERE user_id = $1 AND id = $2 AND revision = $5
        """,
        user_id,
        revised.id,
        revised.summary,
        revised.summarised_up_to,
        revised.revision,
    )


async def search(
    db: Database, user_id: PersonId, patterns: Collection[str], limit: int
) -> list[tuple[datetime, Exchange]]:
    """In any conversation. Those that match the most patterns come first, and then the latest."""
    records = await db.fetch(
        """
        SELECT created_at, said, answered, shown, moves, outside_text_age
        FROM history, LATERAL (
            SELECT count(*) AS matched FROM unnest($2::text[]) AS pattern
            WHERE concat_ws(' ', said, answered, shown) ~ pattern
        ) AS counted
        WHERE user_id = $1 AND matched > 0 ORDER BY matched DESC, id DESC LIMIT $3
        """,
        user_id,
        patterns,
        limit,
    )
    return [(at, Exchange(*rest)) for at, *rest in records]


async def mentioning(db: Database, user_id: PersonId, terms: Collection[str]) -> list[Stored[str]]:
    """The whole text of each exchange that holds any of these lower-case terms."""
    records = await db.fetch(
        """
        SELECT id, whole FROM history, concat_ws(' ', said, answered, shown, moves) AS whole
        WHERE user_id = $1
          AND EXISTS (SELECT FROM unnest($2::text[]) AS term WHERE strpos(lower(whole), term) > 0)
        """,
        user_id,
        terms,
    )
    return [Stored(*record) for record in records]


async def erase(db: Database, user_id: PersonId, exchange_ids: Collection[int]) -> None:
    """Every summary goes too, since any may tell of them in other words."""
    await db.execute(
        """
        WITH erased AS (DELETE FROM history WHERE user_id = $1 AND id = ANY($2))
        UPDATE conversations SET summary = '', summarised_up_to = 0, revision = revision + 1
        WHERE user_id = $1
        """,
        user_id,
        exchange_ids,
    )
