"""The one handler, which passes every update to the harness."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from telegram import Bot
from telegram.constants import ChatAction
from telegram.error import TelegramError
from telegram.ext import ContextTypes, TypeHandler

from bot.telegram.application import TelegramApplication
from bot.telegram.updates import Received, as_incoming
from core.errors import Unavailable
from core.harness.graph import Harness
from core.text import shorten

log = logging.getLogger(__name__)

_TYPING_DELAY_SECONDS = 0.3  # an answer that comes sooner needs no announcing
_TYPING_LASTS_SECONDS = 4.5
_LONGEST_TOAST = 200


@dataclass(frozen=True)
class StoredUpdate:
    received: list[Received]  # several for an album
    keeps_failing: bool


def add_handler(application: TelegramApplication, harness: Harness) -> None:
    async def handle(stored: StoredUpdate, context: ContextTypes.DEFAULT_TYPE) -> None:
        incoming = as_incoming(stored.received)
        front = _ChatFrontEnd(context.bot, incoming.sender.id, incoming.inbox_id)
        try:
            if stored.keeps_failing:
                toast = await harness.fail(incoming, front, Unavailable("error.set_aside"))
            else:
                toast = await harness.handle(incoming, front)
        finally:
            front.stop_typing()
        if query := stored.received[0].update.callback_query:
            with suppress(TelegramError):  # a tap that waited out a downtime is too old to answer
                await query.answer(shorten(toast, _LONGEST_TOAST) or None)

    application.add_handler(TypeHandler(StoredUpdate, handle))
    application.add_error_handler(_log_failure)


def invite_link(bot: Bot, code: str) -> str:
    return f"{bot.link}?start={code}"


async def _log_failure(_update: object, context: ContextTypes.DEFAULT_TYPE) -> None:
    log.error("A message could not be finished, and will be tried again", exc_info=context.error)


class _ChatFrontEnd:
    def __init__(self, bot: Bot, chat_id: int, draft_id: int) -> None:
        self._bot = bot
        self._chat_id = chat_id
        self._draft_id = draft_id
        self._typing: asyncio.Task[None] | None = None

    def invite_link(self, code: str) -> str:
        return invite_link(self._bot, code)

    def show_typing(self) -> None:
        self._typing = self._typing or asyncio.create_task(self._keep_typing())

    async def show_progress(self, text: str, /) -> None:
        """As a draft, which the turn's real answer replaces."""
        with suppress(TelegramError):
            await self._bot.send_message_draft(self._chat_id, self._draft_id, text)

    def stop_typing(self) -> None:
        if self._typing:
            self._typing.cancel()

    async def _keep_typing(self) -> None:
        await asyncio.sleep(_TYPING_DELAY_SECONDS)
        with suppress(TelegramError):
            while True:
                await self._bot.send_chat_action(self._chat_id, ChatAction.TYPING)
                await asyncio.sleep(_TYPING_LASTS_SECONDS)
