"""Taking in updates. Telegram is told that one arrived only after it is safe in Postgres."""

from collections.abc import Sequence
from datetime import UTC, datetime

from telegram import Bot, Update

from bot.telegram.door import Admitted, Door
from bot.telegram.updates import album_of
from bot.telegram.withholding import Withholding
from db.chats import inbox, jobs
from db.chats.inbox import Arrival
from db.pool import Pool, transaction

WANTED_UPDATES = (
    Update.MESSAGE,
    Update.EDITED_MESSAGE,
    Update.CALLBACK_QUERY,
    Update.MY_CHAT_MEMBER,
)


class Intake:
    def __init__(
        self, pool: Pool, bot: Bot, door: Door, withholding: Withholding, messages_per_minute: int
    ) -> None:
        self.withholding = withholding
        self._pool = pool
        self._bot = bot
        self._door = door
        self._limit = messages_per_minute

    async def store(self, updates: Sequence[Update]) -> None:
        async with transaction(self._pool, is_routine=True) as db:
            admitted = await self._door.admit(db, updates)
            if not admitted:
                return
            arrivals = list(map(self._arrival, admitted))
            arrivals = await self.withholding.without_passwords(db, arrivals)
            stored = await inbox.store(db, arrivals, self._limit)
            await jobs.queue_chats(db, list(dict.fromkeys(each.chat_id for each in arrivals)))
        for arrival, each in zip(arrivals, admitted, strict=True):
            if arrival.origin not in stored:
                self._door.say_too_many(each.update, self._limit)

    def _arrival(self, admitted: Admitted) -> Arrival:
        update = admitted.update
        message = update.message or update.edited_message
        return Arrival(
            user_id=admitted.user_id,
            chat_id=admitted.chat_id,
            payload=update.to_json(),
            origin=f"{self._bot.id}:{update.update_id}",
            album=album_of(update),
            message_id=message.message_id if message else None,
            # By its own date, so that what piled up during a downtime is not taken for a flood.
            sent_at=(message.edit_date or message.date) if message else datetime.now(UTC),
            errand=admitted.errand,
        )
