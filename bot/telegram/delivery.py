"""Emptying the outbox: each chat in order, and no chat waiting on another."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.telegram.backoff import wait_after
from bot.telegram.connections import Unanswered
from bot.telegram.pacing import GroupQuota, Pacer
from bot.telegram.sending import put_on_screen
from core.turn.replies import Placement, Reply
from core.turn.services import Services
from core.turn.undelivered import say_what_was_lost
from db.chats import groups, outbox, subjects
from db.chats.outbox import OutboxRow
from db.pool import transaction
from db.scope import ChatId

log = logging.getLogger(__name__)

_CHATS_AT_ONCE = 32
_POLL_SECONDS = 5  # in case a notification is lost
_MOST_DOUBTFUL_SENDS = 3  # each may have been shown, and Telegram cannot be asked


class Delivery:
    def __init__(self, services: Services, bot: Bot, sends_per_second: float) -> None:
        self._services = services
        self._bot = bot
        self._pacer = Pacer(sends_per_second) if sends_per_second else None
        self._quota = GroupQuota()
        self._busy_chats: set[ChatId] = set()
        self._has_work = asyncio.Event()

    def wake(self) -> None:
        self._has_work.set()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as sends:
            while True:
                self._has_work.clear()
                for row in await self._next_rows():
                    self._busy_chats.add(row.chat_id)
                    sends.create_task(self._deliver(row))
                with suppress(TimeoutError):
                    async with asyncio.timeout(_POLL_SECONDS):
                        await self._has_work.wait()

    async def _next_rows(self) -> list[OutboxRow]:
        room = _CHATS_AT_ONCE - len(self._busy_chats)
        return await outbox.next_of_each_chat(self._services.pool, list(self._busy_chats), room)

    async def _deliver(self, row: OutboxRow) -> None:
        if self._pacer and (seconds := self._quota.take(row.chat_id)):
            await outbox.hold_back(self._services.pool, row, timedelta(seconds=seconds))
            asyncio.get_running_loop().call_later(seconds + 0.01, self.wake)
        elif not row.doubts or await self._telegram_answers(row):
            await self._try(row)
        self._busy_chats.remove(row.chat_id)
        self.wake()

    async def _telegram_answers(self, row: OutboxRow) -> bool:
        """Asked before a doubtful message goes again, so that no outage uses up its tries."""
        try:
            await self._bot.get_me()
        except TelegramError as error:
            await self._postpone(row, error, is_in_doubt=False)
            return False
        return True

    async def _try(self, row: OutboxRow) -> None:
        try:
            await self._send(row, Reply.model_validate_json(row.payload))
        except ChatMigrated as moved:
            async with transaction(self._services.pool) as db:
                await groups.move(db, row.chat_id, ChatId(moved.new_chat_id))
        except (Forbidden, BadRequest, ValueError) as refusal:
            await self._give_up(row, refusal)
        except TelegramError as error:
            is_in_doubt = isinstance(error, Unanswered)
            if is_in_doubt and row.doubts + 1 >= _MOST_DOUBTFUL_SENDS:
                await self._give_up(row, error)
            else:
                await self._postpone(row, error, is_in_doubt=is_in_doubt)

    async def _postpone(self, row: OutboxRow, error: TelegramError, *, is_in_doubt: bool) -> None:
        wait = wait_after(error, row.attempts)
        log.warning("Message %d waits %d s: %s", row.id, wait.total_seconds(), error)
        await outbox.postpone(self._services.pool, row, wait, is_in_doubt=is_in_doubt)
        asyncio.get_running_loop().call_later(wait.total_seconds() + 0.01, self.wake)

    async def _give_up(self, row: OutboxRow, error: Exception) -> None:
        log.warning("Message %d is set aside: %s", row.id, error)
        is_blocked = isinstance(error, Forbidden)
        async with transaction(self._services.pool) as db:
            await outbox.set_aside(db, row, str(error), is_blocked=is_blocked)
            if not is_blocked:
                await say_what_was_lost(db, row, is_certain=isinstance(error, BadRequest))

    async def _send(self, row: OutboxRow, reply: Reply) -> None:
        pool, earlier = self._services.pool, reply.message_id
        if reply.placement is not Placement.NEW and earlier is None and reply.subject:
            earlier = await subjects.latest_message_about(pool, row.chat_id, reply.subject)
        if reply.placement is Placement.RETIRE and earlier is None:
            await outbox.mark_sent(pool, row)
            return
        if self._pacer:
            await self._pacer.wait_for_turn(row.chat_id)
        now = self._services.clock()
        message_id = await put_on_screen(self._bot, row.chat_id, reply, earlier, now)
        await outbox.mark_sent(pool, row, message_id, reply.subject)
