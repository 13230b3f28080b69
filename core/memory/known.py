"""A person's memories, fetched once for all who look at them in a turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.turn.turn import Turn
from db.assistant import memories
from db.pool import Stored


@dataclass
class _Fetched:
    memories: Sequence[Stored[str]] | None = None


async def known_memories(turn: Turn) -> Sequence[Stored[str]]:
    """The newest first."""
    fetched = turn.state(_Fetched)
    if fetched.memories is None:
        fetched.memories = await memories.of_user(turn.pool, turn.user_id)
    return fetched.memories
