"""Polling Telegram. An update is confirmed only after it is safe in Postgres."""

import asyncio
import logging
from collections.abc import Sequence
from pathlib import Path

from telegram import Bot, Update
from telegram.error import Conflict, TelegramError

from bot.telegram.backoff import wait_after
from bot.telegram.door import Door
from bot.telegram.updates import album_of
from db import inbox, jobs
from db.inbox import Arrival
from db.pool import Pool, transaction

log = logging.getLogger(__name__)

_POLL_SECONDS = 25
_WANTED = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY)


class Intake:
    def __init__(self, pool: Pool, bot: Bot, heartbeat: Path) -> None:
        self._pool = pool
        self._bot = bot
        self._heartbeat = heartbeat

    async def run(self) -> None:
        async with asyncio.TaskGroup() as background:
            door = Door(self._bot, background)
            offset = None
            while True:
                updates = await self._poll(offset)
                if updates:
                    await self._store(updates, door)
                # Not a high-water mark: after a quiet week, Telegram numbers updates afresh.
                offset = updates[-1].update_id + 1 if updates else None
                self._heartbeat.touch()

    async def _poll(self, offset: int | None) -> Sequence[Update]:
        failures, is_in_conflict = 0, False
        while True:
            try:
                if is_in_conflict:  # a webhook left by another program blocks polling
                    await self._bot.delete_webhook()
                return await self._bot.get_updates(
                    offset, timeout=_POLL_SECONDS, allowed_updates=_WANTED
                )
            except TelegramError as error:
                log.warning("Polling Telegram failed: %s", error)
                await asyncio.sleep(wait_after(error, failures).total_seconds())
                failures, is_in_conflict = failures + 1, isinstance(error, Conflict)

    async def _store(self, updates: Sequence[Update], door: Door) -> None:
        async with transaction(self._pool) as db:
            arrivals = [self._arrival(*admitted) for admitted in await door.admit(db, updates)]
            if arrivals:
                await inbox.store(db, arrivals)
                await jobs.queue_chats(db, list(dict.fromkeys(a.user_id for a in arrivals)))

    def _arrival(self, user_id: int, update: Update) -> Arrival:
        message = update.message or update.edited_message
        return Arrival(
            user_id=user_id,
            payload=update.to_json(),
            origin=f"{self._bot.id}:{update.update_id}",
            album=album_of(update),
            message_id=message.message_id if message else None,
        )
