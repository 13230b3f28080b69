"""Saving, correcting and deleting memories, by phrase, by button or by tool."""

from collections.abc import Sequence

from core.base.errors import Refusal
from core.base.text import bare, one_line
from core.memory.change import MemoryChange
from core.memory.grammar.topics import is_newer_value
from core.memory.known import known_memories
from core.turn.actions import Id
from core.turn.turn import Turn
from db.pool import Stored

LONGEST_MEMORY = 500
MOST_MEMORIES = 500


async def remember(turn: Turn, text: str, *, at_once: bool | None = None) -> None:
    """An older value of the same thing is offered for forgetting, on a card that waits."""
    stored = await known_memories(turn)
    new = new_memory(turn, text, stored)
    for older in stored:
        if is_newer_value(new.row, older.row):
            turn.add(MemoryChange(id=older.id, before=older.row, is_replaced=True))
    turn.add(new, at_once=at_once)


def new_memory(turn: Turn, text: str, stored: Sequence[Stored[str]]) -> MemoryChange:
    known = [memory.row for memory in stored]
    known += [c.row for c in turn.changes if isinstance(c, MemoryChange) and c.verb == "add"]
    if bare(text) in map(bare, known):
        raise Refusal("memory.known")
    if len(known) >= MOST_MEMORIES:
        raise Refusal("memory.full", most=MOST_MEMORIES)
    return MemoryChange(after=checked(one_line(text)))


async def append(turn: Turn, memory_id: int, text: str) -> None:
    change = await _open(turn, memory_id)
    turn.add(change.leading_to(checked(f"{change.row}\n{checked(one_line(text))}")))


async def correct(turn: Turn, memory_id: int, text: str) -> None:
    change = await _open(turn, memory_id)
    if text == change.before:
        raise Refusal("edit.unchanged")
    turn.add(change.leading_to(checked(text)))


async def delete(turn: Turn, memory_ids: Sequence[int]) -> None:
    for change in [await _open(turn, memory_id) for memory_id in memory_ids]:
        turn.add(change.leading_to(None))


async def forget_one(turn: Turn, memory_id: Id) -> None:
    await delete(turn, [memory_id])


def checked(text: str) -> str:
    if not text:
        raise Refusal("memory.empty")
    if len(text) > LONGEST_MEMORY:
        raise Refusal("memory.too_long", most=LONGEST_MEMORY)
    return text


async def _open(turn: Turn, memory_id: int) -> MemoryChange:
    change = await turn.open_row(MemoryChange, memory_id)
    if change is None:
        raise Refusal("memory.gone")
    return change
