"""Procrastinate's jobs: one means "serve this chat", and holds that chat's lock.

The few statements that every message needs call its SQL functions straight from our own pool,
which plans them afresh: a plan kept from an empty queue takes seconds on a long one.
"""

import json
from collections.abc import Collection
from contextlib import suppress

import asyncpg
from procrastinate.jobs import Job, Status

from db.pool import Database
from db.scope import ChatId

SERVE_CHAT = "serve_chat"
_MOST_AT_ONCE = 10  # so that in a rush other workers get their share
# If Postgres forgets that a job ran, the job runs again and finds nothing to do.
_UNHURRIED = "set_config('synchronous_commit', 'off', true)"


async def queue_chats(db: Database, chat_ids: Collection[ChatId]) -> None:
    """Queued in SQL, so that a message and its job are committed together or not at all."""
    await db.execute(
        """
        SELECT procrastinate_defer_jobs_v1(array_agg(
            ROW('default', $1, 0, 'chat:' || id, NULL, jsonb_build_object('chat_id', id), NULL)
                ::procrastinate_job_to_defer_v1
        ))
        FROM unnest($2::bigint[]) AS id
        """,
        SERVE_CHAT,
        chat_ids,
    )


async def take(db: Database, worker_id: int) -> list[Job | None]:
    """Some jobs that may run now, and after them None if those are all."""
    records = await db.fetch(
        f"""
        WITH RECURSIVE taken (job, place) AS (
            SELECT procrastinate_fetch_job_v2(NULL, $1), 1 FROM {_UNHURRIED}
            UNION ALL
            SELECT procrastinate_fetch_job_v2(NULL, $1), place + 1 FROM taken
            WHERE (job).id IS NOT NULL AND place < $2
        )
        SELECT (job).* FROM taken ORDER BY place
        """,
        worker_id,
        _MOST_AT_ONCE,
    )
    return [_job_in(record) if record["id"] else None for record in records]


async def finish(db: Database, job: Job, status: Status, *, delete: bool) -> None:
    with suppress(asyncpg.RaiseError):  # another process has ended it, which does no harm
        query = f"SELECT procrastinate_finish_job_v1($1, $2, $3) FROM {_UNHURRIED}"
        await db.execute(query, job.id, status.value, delete)


def _job_in(record: asyncpg.Record) -> Job:
    return Job.from_row({**dict(record), "args": json.loads(record["args"])})
