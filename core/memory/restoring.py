"""Bringing back exported memories."""

from pydantic import BaseModel

from core.base.errors import Refusal
from core.base.text import bare
from core.memory.change import MemoryChange
from core.memory.keeping import MOST_MEMORIES, checked
from core.memory.known import known_memories
from core.turn.restoring import Restore, Restored, Text
from core.turn.turn import Turn


class _Memory(BaseModel):
    content: Text


async def _plan(turn: Turn, rows: list[_Memory]) -> Restored:
    known = {bare(each.row) for each in await known_memories(turn)}
    new = {bare(row.content): row.content for row in rows if bare(row.content) not in known}
    if len(known) + len(new) > MOST_MEMORIES:
        raise Refusal("memory.full", most=MOST_MEMORIES)
    return Restored(len(new), [MemoryChange(after=checked(text)) for text in new.values()])


MEMORIES = Restore(_Memory, _plan)
