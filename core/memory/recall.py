"""Choosing the memories that go into a turn."""

import logging
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import mul
from typing import TYPE_CHECKING

from core.base.errors import Unavailable
from core.memory.known import known_memories
from core.memory.matching import relevance
from core.outside.addresses import addresses_in
from core.turn.tool import ToolCalls
from core.turn.turn import Turn
from db.assistant import memories
from db.pool import Stored, Transaction

if TYPE_CHECKING:
    from core.outside.models.embedding import Embedder

log = logging.getLogger(__name__)

BUDGET = 2000  # characters
_LONGEST_QUERY = 1000


async def tell_memories(turn: Turn) -> str:
    recalled = await within_budget(turn, turn.incoming.text)
    told = "".join(f"\n{each.id}: {each.row}" for each in recalled)
    turn.state(ToolCalls).addresses |= addresses_in(told)
    return told and f"You remember of the user, by id:{told}"


async def within_budget(turn: Turn, query: str) -> list[Stored[str]]:
    """All of them while they fit. Past that the most relevant, and then the newest."""
    found = await known_memories(turn)
    if sum(len(memory.row) for memory in found) <= BUDGET:
        return list(found)
    scores = dict(zip(found, await _scores(turn, query[:_LONGEST_QUERY], found), strict=True))
    chosen, room = [], BUDGET
    for memory in sorted(found, key=lambda memory: -scores[memory]):
        if len(memory.row) <= room:
            chosen.append(memory)
            room -= len(memory.row)
    return chosen


async def _scores(turn: Turn, query: str, found: Sequence[Stored[str]]) -> list[float]:
    if query and (embedder := turn.services.embedder):
        try:
            return await _closeness(turn, embedder, query, found)
        except (Unavailable, ValueError) as failure:
            log.warning("Embedding failed, so words are matched: %s", failure.__cause__ or failure)
    return relevance(query, [memory.row for memory in found])


async def _closeness(
    turn: Turn, embedder: "Embedder", query: str, found: Sequence[Stored[str]]
) -> list[float]:
    known = await memories.embeddings(turn.pool, turn.user_id, embedder.model)
    missing = [memory for memory in found if memory.id not in known]
    wanted, *vectors = await embedder.embed(turn.trace, [query, *(each.row for each in missing)])
    fresh = dict(zip(missing, vectors, strict=True))
    turn.effects.append(_KeepEmbeddings(embedder.model, fresh))
    return [_cosine(wanted, fresh.get(memory) or known[memory.id]) for memory in found]


def _cosine(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(map(mul, one, other)) / (math.hypot(*one) * math.hypot(*other) or 1)


@dataclass(frozen=True)
class _KeepEmbeddings:
    model: str
    vectors: Mapping[Stored[str], Sequence[float]]

    async def apply(self, turn: Turn, db: Transaction, /) -> None:
        await memories.save_embeddings(db, turn.user_id, self.model, self.vectors)
