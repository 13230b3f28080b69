"""The only code that applies Changes. All of it runs inside a transaction."""

from collections.abc import Sequence

from core.changes import Books, Change, EntryChange, Outdated
from core.errors import Refusal
from core.ledger.budgets.standing import notes_after_saving
from core.locales.words import Words
from core.proposals import cards
from core.proposals.proposal import Content, Origin, Proposal
from core.turn import Turn
from db import proposals
from db.pool import Transaction
from db.proposals import ProposalRow, Status


async def record_changes(turn: Turn, db: Transaction) -> None:
    """Save what may be saved at once, and put the rest on one card that waits."""
    waiting = [change for change in turn.changes if _has_to_wait(turn, change)]
    at_once = [change for change in turn.changes if not _has_to_wait(turn, change)]
    books, origin = turn.books(db), _origin(turn)
    if at_once:
        content = Content(language=turn.language, changes=at_once, origin=origin)
        cards.send(turn, await create(books, *await save(books, content)))
    if waiting:
        content = Content(language=turn.language, changes=waiting, origin=origin)
        cards.send(turn, await create(books, Status.PENDING, content))


async def save(books: Books, content: Content) -> tuple[Status, Content]:
    """Apply a card's changes, and return what the card becomes."""
    applied = await apply_all(books, content.changes)
    if applied is None:
        return Status.OUTDATED, content
    entries = [change.row for change in applied if isinstance(change, EntryChange)]
    notes = await notes_after_saving(books, Words(content.language), entries)
    saved = content.model_copy(update={"changes": applied, "notes": content.notes + notes})
    return Status.SAVED, saved


async def apply_all(books: Books, changes: Sequence[Change]) -> list[Change] | None:
    """All of them or, if any row has moved on, none."""
    try:
        async with books.db.transaction():
            return [await change.apply(books) for change in changes]
    except Outdated:
        return None


async def create(books: Books, status: Status, content: Content) -> Proposal:
    row = await proposals.insert(books.db, books.user_id, status, content.model_dump_json())
    return Proposal.of(row)


async def advance(books: Books, proposal: Proposal, status: Status, content: Content) -> Proposal:
    revised = ProposalRow(proposal.id, status, proposal.revision, content.model_dump_json())
    stored = await proposals.advance(books.db, books.user_id, revised)
    if stored is None:
        raise Refusal("tap.stale")
    return Proposal.of(stored)


def _has_to_wait(turn: Turn, change: Change) -> bool:
    if turn.has_outside_text or any(planned.is_in_doubt for planned in turn.changes):
        return True
    return change.needs_confirmation and not turn.saves_at_once


def _origin(turn: Turn) -> Origin | None:
    incoming = turn.incoming
    if incoming.is_forwarded or not (incoming.text or incoming.attachment):
        return None
    return Origin(
        message_id=incoming.message_id,
        text=incoming.text,
        sent_at=incoming.sent_at,
        is_typed_entry=turn.is_typed_entry,
        could_go_to_agent=turn.is_typed_entry
        and bool(turn.services.agent)
        and not incoming.is_edit,
    )
