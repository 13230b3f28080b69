"""Keeping a book through the real grammars and cards, with no Telegram, inbox or outbox."""

from datetime import UTC, date, datetime

from core.base.trace import Trace
from core.cards.recording import record_changes
from core.harness.direct import direct
from core.harness.load import load
from core.ledger.change import EntryChange
from core.ledger.grammar.amounts import TypedAmount
from core.ledger.revising import Revision
from core.turn.feature import Features
from core.turn.incoming import Incoming, Sender
from db.ledger import entries
from db.pool import transaction


class Clerk:
    """Says yes to every card. An act costs a fraction of a message to a bot."""

    def __init__(self, daybook, person):
        self._parts, self._person = daybook.harness.parts, person

    async def say(self, text):
        turn = await self.turn(text)
        await direct(turn)
        return await self._save(turn)

    async def reprice(self, entry_id, amount):
        turn = await self.turn()
        stored = await turn.open_row(EntryChange, entry_id)
        turn.add(stored.revised(turn, Revision(amount=TypedAmount((amount,), None))))
        return await self._save(turn)

    async def delete(self, entry_id):
        turn = await self.turn()
        turn.add((await turn.open_row(EntryChange, entry_id)).leading_to(None))
        return await self._save(turn)

    async def entries(self):
        """By id."""
        turn = await self.turn()
        stored = await entries.between(turn.pool, turn.book.id, date.min, date.max)
        return {each.id: each.row for each in stored}

    async def export(self, *keys):
        turn = await self.turn()
        return [await Features.of(turn).exports[key](turn.pool, turn.scope) for key in keys]

    async def turn(self, text=""):
        now, sender = datetime.now(UTC), Sender(self._person.id, "Ada", "en")
        incoming = Incoming(0, sender, self._person.chat, now, now, text)
        return await load(self._parts, incoming, None, Trace())

    async def _save(self, turn):
        turn.changes = [change.model_copy(update={"at_once": True}) for change in turn.changes]
        async with transaction(turn.pool) as db:
            for effect in turn.effects:
                await effect.apply(turn, db)
            await record_changes(turn, db)
        return turn
