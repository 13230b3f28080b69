"""The python-telegram-bot application, connected and checked."""

import asyncio
import itertools
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, TypeAlias

from telegram import LinkPreviewOptions
from telegram.error import InvalidToken, TelegramError
from telegram.ext import Application, ContextTypes, Defaults, ExtBot

from bot.settings import StartError
from bot.telegram.backoff import wait_after
from bot.telegram.connections import Connections

log = logging.getLogger(__name__)

TelegramApplication: TypeAlias = Application[
    ExtBot[None], ContextTypes.DEFAULT_TYPE, Any, Any, Any, None
]

REJECTED_TOKEN = "Telegram rejected TELEGRAM_BOT_TOKEN; copy the token from @BotFather again."


@asynccontextmanager
async def open_application(token: str, url: str) -> AsyncIterator[TelegramApplication]:
    os.environ["PTB_TIMEDELTA"] = "true"  # or the library warns at every length of time
    application = (
        Application.builder()
        .token(token)
        .base_url(f"{url}/bot")
        .base_file_url(f"{url}/file/bot")
        .defaults(Defaults(link_preview_options=LinkPreviewOptions(is_disabled=True)))
        .request(Connections())
        .get_updates_request(Connections())
        .updater(None)  # it would confirm updates before they are stored
        .job_queue(None)
        .build()
    )
    try:
        await _connect(application)
        yield application
    finally:
        await application.shutdown()
        await application.bot.shutdown()  # which the line above skips after a failed start


async def _connect(application: TelegramApplication) -> None:
    """A wrong token stops the start. A network that is not up yet is waited for."""
    for failures in itertools.count():
        try:
            await application.initialize()
        except InvalidToken:
            raise StartError(REJECTED_TOKEN) from None
        except TelegramError as error:
            log.warning(
                "Telegram cannot be reached (%s); check the network, or set HTTPS_PROXY", error
            )
            await asyncio.sleep(wait_after(error, failures).total_seconds())
        else:
            return
