"""The only code that applies Changes. All of it runs inside a turn's closing transaction."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.changes import Change, Outdated
from core.errors import Refusal
from core.proposals import cards
from core.proposals.proposal import Content, Proposal
from core.turn import Turn
from db import proposals
from db.pool import Transaction
from db.proposals import ProposalRow, Status


async def record_changes(turn: Turn, db: Transaction) -> None:
    """Save what may be saved at once, and put the rest on one card that waits."""
    waiting = [c for c in turn.changes if c.needs_confirmation or turn.has_outside_text]
    at_once = [c for c in turn.changes if c not in waiting]
    if at_once:
        applied = await _apply_all(turn, db, at_once)
        status = Status.OUTDATED if applied is None else Status.SAVED
        await _create(turn, db, status, Content(language=turn.language, changes=applied or at_once))
    if waiting:
        content = Content(language=turn.language, changes=waiting, questions=turn.questions)
        await _create(turn, db, Status.PENDING, content)


@dataclass(frozen=True)
class Confirm:
    proposal: Proposal

    async def apply(self, turn: Turn, db: Transaction, /) -> None:
        content = self.proposal.content
        applied = await _apply_all(turn, db, content.changes)
        if applied is None:
            settled = await _advance(turn, db, self.proposal, Status.OUTDATED, content)
        else:
            content = content.model_copy(update={"changes": applied})
            settled = await _advance(turn, db, self.proposal, Status.SAVED, content)
        _announce(turn, settled)


@dataclass(frozen=True)
class Cancel:
    proposal: Proposal

    async def apply(self, turn: Turn, db: Transaction, /) -> None:
        proposal = self.proposal
        _announce(turn, await _advance(turn, db, proposal, Status.CANCELLED, proposal.content))


@dataclass(frozen=True)
class Undo:
    proposal: Proposal

    async def apply(self, turn: Turn, db: Transaction, /) -> None:
        proposal = self.proposal
        inverses = [change.inverse() for change in reversed(proposal.changes)]
        if await _apply_all(turn, db, inverses) is None:
            turn.notify(turn.words("tap.changed_since"))
        else:
            cards.refresh(turn, await _advance(turn, db, proposal, Status.UNDONE, proposal.content))


@dataclass(frozen=True)
class Revise:
    proposal: Proposal
    content: Content

    async def apply(self, turn: Turn, db: Transaction, /) -> None:
        cards.refresh(turn, await _advance(turn, db, self.proposal, Status.PENDING, self.content))


async def _apply_all(turn: Turn, db: Transaction, changes: Sequence[Change]) -> list[Change] | None:
    """All of them or, if any row has moved on, none."""
    try:
        async with db.transaction():
            return [await change.apply(db, turn.user_id) for change in changes]
    except Outdated:
        return None


async def _create(turn: Turn, db: Transaction, status: Status, content: Content) -> None:
    row = await proposals.insert(db, turn.user_id, status, content.model_dump_json())
    cards.send(turn, Proposal.of(row))


async def _advance(
    turn: Turn, db: Transaction, proposal: Proposal, status: Status, content: Content
) -> Proposal:
    revised = ProposalRow(proposal.id, status, proposal.revision, content.model_dump_json())
    stored = await proposals.advance(db, turn.user_id, revised)
    if stored is None:
        raise Refusal("tap.stale")
    return Proposal.of(stored)


def _announce(turn: Turn, settled: Proposal) -> None:
    cards.redraw(turn, settled)
    # A card that was answered by a reply may be far up the chat, where its change goes unseen.
    if turn.incoming.tap or turn.incoming.replied_to:
        turn.notify(turn.words(f"tap.now.{settled.status}"))
