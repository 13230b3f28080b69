"""The Procrastinate app, whose worker runs the jobs."""

from collections import deque
from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import asynccontextmanager
from typing import Any

from procrastinate import App, PsycopgConnector
from procrastinate.connector import BaseConnector
from procrastinate.jobs import Job, Notification, Status
from procrastinate.manager import JobManager, NotificationCallback
from psycopg import AsyncConnection
from psycopg.errors import RaiseException
from psycopg_pool import AsyncConnectionPool

from db.chats import jobs
from db.pool import Pool


@asynccontextmanager
async def open_queue(url: str, pool: Pool) -> AsyncIterator[App]:
    app = App(connector=PsycopgConnector())
    app.job_manager = _WakefulJobManager(app.connector, pool)
    # Procrastinate's listener sets autocommit itself, so the pool cannot pass it as an option.
    own_pool = AsyncConnectionPool(url, min_size=1, max_size=2, open=False, configure=_configure)
    async with own_pool, app.open_async(own_pool):
        yield app


async def _configure(connection: AsyncConnection) -> None:
    await connection.set_autocommit(True)
    await connection.execute("SET synchronous_commit = off")  # a heartbeat need not last


class _WakefulJobManager(JobManager):
    """Takes jobs several at a time, and closes three gaps in which a ready one would wait.

    The worker is not told when a job ends and frees its lock, and it forgets a notification that
    arrives while it is fetching. And if a job's end is not recorded, the worker carries on, so
    nobody takes the job for stalled and it holds its chat's lock for ever.
    """

    def __init__(self, connector: BaseConnector, pool: Pool) -> None:
        super().__init__(connector)
        self._pool = pool
        self._taken: deque[Job | None] = deque()  # None says that no more were ready
        self._notify_worker: NotificationCallback | None = None
        self._has_news = False
        self._lost_end: Exception | None = None

    async def listen_for_jobs(
        self, *, on_notification: NotificationCallback, queues: Iterable[str] | None = None
    ) -> None:
        self._notify_worker = on_notification
        await super().listen_for_jobs(on_notification=self._wake, queues=queues)

    async def fetch_job(self, queues: Iterable[str] | None, worker_id: int) -> Job | None:  # noqa: ARG002
        while self._lost_end is None:
            if not self._taken:
                self._has_news = False
                self._taken += await jobs.take(self._pool, worker_id)
            job = self._taken.popleft()
            if job or not self._has_news:
                return job
        raise self._lost_end  # which stops the worker, and so frees its jobs for rescue

    async def finish_job(self, job: Job, status: Status, delete_job: bool) -> None:
        await self._end(job, jobs.finish(self._pool, job, status, delete=delete_job))

    async def retry_job(self, job: Job, *args: Any, **options: Any) -> None:  # noqa: ANN401
        await self._end(job, super().retry_job(job, *args, **options))

    async def _end(self, job: Job, recording: Awaitable[None]) -> None:
        try:
            await recording
        except Exception as error:  # noqa: BLE001 - fetch_job raises it
            # Procrastinate's SQL raises if another process has ended the job, which does no harm.
            if not isinstance(error.__cause__, RaiseException):
                self._lost_end = error
        await self._wake(channel="", notification={"type": "job_inserted", "job_id": job.id or 0})

    async def _wake(self, *, channel: str, notification: Notification) -> None:
        self._has_news = True
        if self._notify_worker:
            await self._notify_worker(channel=channel, notification=notification)
