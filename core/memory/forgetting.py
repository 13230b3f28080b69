"""Erasing a deleted memory from everywhere else that it was written down."""

from core.changes import Change
from core.changes.memories import MemoryChange
from core.memory.matching import terms_in
from core.proposals.proposal import Proposal
from core.text import fold
from db import conversations, memories, proposals, traces
from db.pool import Stored, Transaction

_SHARE_THAT_RETELLS = 0.6


async def erase_traces(db: Transaction, user_id: int, memory: Stored[str]) -> None:
    if await memories.get(db, user_id, memory.id) is not None:
        return  # its card turned out to be outdated, so it was not deleted after all
    parts = memory.row.splitlines()  # each was saved by a message of its own
    await _blank_cards(db, user_id, memory)
    terms = {term for part in parts for term in terms_in(part) or [fold(part)]}
    mentions = await conversations.mentioning(db, user_id, terms)
    retellings = [each.id for each in mentions if any(_retells(each.row, p) for p in parts)]
    await conversations.erase(db, user_id, retellings)
    await traces.delete(db, user_id)


def _retells(text: str, part: str) -> bool:
    terms = terms_in(part)
    if not terms:
        return part in text
    return len(terms & terms_in(text)) >= len(terms) * _SHARE_THAT_RETELLS


async def _blank_cards(db: Transaction, user_id: int, memory: Stored[str]) -> None:
    for row in await proposals.with_change_of_type(db, user_id, "memory"):
        content = Proposal.of(row).content
        if any(_is_about(change, memory) for change in content.changes):
            changes = [
                c.blanked() if isinstance(c, MemoryChange) and _is_about(c, memory) else c
                for c in content.changes
            ]
            blanked = content.model_copy(update={"changes": changes, "origin": None})
            await proposals.overwrite(db, user_id, row.id, blanked.model_dump_json())


def _is_about(change: Change, memory: Stored[str]) -> bool:
    return isinstance(change, MemoryChange) and (change.id == memory.id or change.row == memory.row)
