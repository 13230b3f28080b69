"""APScheduler, which wakes Daybook when a reminder is due or an exchange rate is wanted.

Reminders live in Postgres. The scheduler holds one job, for the next of them, so its memory does
not grow with their number and a restart loses nothing.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from core.schedule.firing import Wake, fire_due
from core.services import Services
from db import due
from db.session import Channel, Session

_POLL_SECONDS = 15  # in case a notification is lost, or the machine slept


@asynccontextmanager
async def running_scheduler(
    services: Services, session: Session, *, terminal: bool
) -> AsyncIterator[AsyncIOScheduler]:
    # By default a job that is a second late is skipped, and so is one whose last run goes on.
    defaults = {"misfire_grace_time": None, "max_instances": 2}
    scheduler = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)
    alarm = _Alarm(services, scheduler, terminal)

    def fill_rates_now() -> None:
        job = services.rates.fill_missing
        scheduler.add_job(job, args=[services.pool], id="rates", replace_existing=True)

    scheduler.start()
    try:
        await session.listen(Channel.REMINDERS, alarm.check_soon)
        await alarm.check()
        scheduler.add_job(alarm.check, "interval", seconds=_POLL_SECONDS)
        await session.listen(Channel.RATES, fill_rates_now)
        scheduler.add_job(services.rates.fill_missing, "interval", [services.pool], minutes=1)
        fill_rates_now()
        yield scheduler
    finally:
        scheduler.shutdown(wait=False)
        await asyncio.sleep(0)  # the shutdown itself is a callback on the loop


class _Alarm:
    def __init__(self, services: Services, scheduler: AsyncIOScheduler, terminal: bool) -> None:
        self._services = services
        self._scheduler = scheduler
        self._terminal = terminal
        self._awake_since = services.clock()
        self._one_at_a_time = asyncio.Lock()

    def check_soon(self) -> None:
        self._schedule("changed", self._services.clock())

    async def check(self) -> None:
        """Send what is due, and set the alarm for what comes next."""
        pool, clock = self._services.pool, self._services.clock
        async with self._one_at_a_time:
            while due_at := await due.next_wake(pool, terminal=self._terminal):
                if due_at > clock():
                    self._schedule("next", due_at)
                    return
                await fire_due(pool, Wake(clock(), self._awake_since), terminal=self._terminal)

    def _schedule(self, job_id: str, moment: datetime) -> None:
        self._scheduler.add_job(
            self.check, "date", run_date=moment, id=job_id, replace_existing=True
        )
