"""`daybook run`: the parts of the Telegram bot, started, supervised and stopped together."""

import asyncio
import logging
from datetime import timedelta

from procrastinate import App

from bot.scheduler import running_scheduler
from bot.settings import Settings, StartError
from bot.telegram.application import TelegramApplication, open_application
from bot.telegram.delivery import Delivery
from bot.telegram.handler import add_handler
from bot.telegram.intake import Intake
from bot.telegram.menu import publish_menu
from bot.telegram.presence import invite_link
from bot.telegram.worker import RESCUE_SECONDS, rescue_stalled_jobs, work
from bot.wiring import Daybook, open_daybook
from core import access
from db import inbox, outbox
from db.jobs import open_queue
from db.session import Channel, Lock, open_session

log = logging.getLogger(__name__)

_RESTART_SECONDS = 2
_STANDBY_SECONDS = 1
# Well past the day for which Telegram may deliver an update again.
_KEEP_FINISHED = timedelta(days=7)


async def run_bot(settings: Settings) -> None:
    """Runs until it is cancelled."""
    if settings.token is None:
        raise StartError(
            "Set TELEGRAM_BOT_TOKEN to a token from @BotFather, or try `daybook chat`."
        )
    async with (
        open_application(settings.token, settings.telegram_url) as application,
        open_daybook(settings) as daybook,
    ):
        add_handler(application, daybook.harness)
        while True:
            # Gathered, so that an error while stopping is not taken for a reason to start again.
            [error] = await asyncio.gather(_serve(daybook, application), return_exceptions=True)
            # Everything in hand is in Postgres, so starting afresh is always safe.
            log.error("A part of the bot failed; starting again", exc_info=error)
            await asyncio.sleep(_RESTART_SECONDS)


async def _serve(daybook: Daybook, application: TelegramApplication) -> None:
    await daybook.revive_database()
    async with open_queue(daybook.database_url) as queue, asyncio.TaskGroup() as tasks:
        tasks.create_task(work(daybook, application, queue))
        tasks.create_task(_lead(daybook, application, queue))


async def _lead(daybook: Daybook, application: TelegramApplication, queue: App) -> None:
    """Poll, send reminders and deliver. Only one process of a database may."""
    bot, settings = application.bot, daybook.settings
    async with open_session(daybook.database_url) as session:
        while not await session.try_lock(Lock.LEADER):  # noqa: ASYNC110 - the lock is in Postgres
            await asyncio.sleep(_STANDBY_SECONDS)
        if code := await access.open_doors(daybook.pool, settings.allowed_users):
            log.warning("Nobody owns this bot yet. To claim it, open %s", invite_link(bot, code))
        delivery = Delivery(daybook.services, bot, settings.sends_per_second)
        await session.listen(Channel.OUTBOX, delivery.wake)
        async with (
            running_scheduler(daybook.services, session, terminal=False) as scheduler,
            asyncio.TaskGroup() as tasks,
        ):
            scheduler.add_job(rescue_stalled_jobs, "interval", [queue], seconds=RESCUE_SECONDS)
            scheduler.add_job(_prune, "interval", [daybook], hours=1)
            tasks.create_task(session.watch())
            tasks.create_task(delivery.run())
            tasks.create_task(Intake(daybook.pool, bot, settings.home / "heartbeat").run())
            tasks.create_task(publish_menu(bot))
            log.info("Daybook is running as @%s", bot.username)


async def _prune(daybook: Daybook) -> None:
    await inbox.prune(daybook.pool, _KEEP_FINISHED)
    await outbox.prune(daybook.pool, _KEEP_FINISHED)
