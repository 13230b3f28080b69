"""`daybook run` and `daybook worker`: the bot's parts, started, supervised and stopped together."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import AsyncExitStack

from bot.monitoring.endpoints import monitored
from bot.monitoring.metrics import Metrics
from bot.settings import Settings, StartError
from bot.telegram import webhook
from bot.telegram.application import TelegramApplication, open_application
from bot.telegram.door import Door
from bot.telegram.handler import add_handler
from bot.telegram.intake import Intake
from bot.telegram.leader import Leader
from bot.telegram.timing import USUAL, Timing
from bot.telegram.withholding import Withholding
from bot.telegram.worker import work
from bot.wiring import Daybook, open_daybook
from db.chats.queue import open_queue

log = logging.getLogger(__name__)


async def run_bot(settings: Settings, *, is_worker: bool = False, timing: Timing = USUAL) -> None:
    """Runs until it is cancelled. A worker differs only in opening no port for the webhook."""
    if settings.token is None:
        raise StartError(
            "Set TELEGRAM_BOT_TOKEN to a token from @BotFather, or try `daybook chat`."
        )
    async with (
        open_application(settings.token, settings.telegram_url) as application,
        open_daybook(settings) as daybook,
        AsyncExitStack() as ports,
    ):
        bot, metrics = application.bot, Metrics()
        add_handler(application, daybook.harness, metrics)
        withholding = Withholding(daybook.services.withheld, settings.token)
        intake = Intake(daybook.pool, bot, Door(bot), withholding, settings.messages_per_minute)
        await ports.enter_async_context(monitored(daybook, metrics))
        if settings.webhook_url and not is_worker:
            await ports.enter_async_context(webhook.receiving(settings, bot, intake))
        leader = Leader(daybook, bot, intake, metrics, timing)
        while True:
            error = await _failure_of(_serve(daybook, application, leader))
            # Everything in hand is in Postgres, so starting afresh is always safe.
            log.error("A part of the bot failed; starting again", exc_info=error)
            await asyncio.sleep(timing.restart)


async def _failure_of(work: Awaitable[None]) -> BaseException | None:
    """Unlike `except`, this lets a cancellation through even if stopping raises an error."""
    [failure] = await asyncio.gather(work, return_exceptions=True)
    return failure


async def _serve(daybook: Daybook, application: TelegramApplication, leader: Leader) -> None:
    await daybook.database.revive()
    async with (
        open_queue(daybook.database.url, daybook.pool) as queue,
        asyncio.TaskGroup() as tasks,
    ):
        tasks.create_task(work(daybook, application, queue, leader.timing))
        tasks.create_task(leader.lead_when_elected(queue))
        tasks.create_task(_revive_on_stopping(daybook))


async def _revive_on_stopping(daybook: Daybook) -> None:
    """The worker needs Postgres in order to stop, and would wait a minute for one that died."""
    try:
        await asyncio.Event().wait()
    finally:
        await daybook.database.revive()
