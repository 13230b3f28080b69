"""Confirm, Cancel and Undo, by button or by command."""

from core.actions import Id
from core.proposals import cards
from core.proposals.proposal import Proposal, load
from core.proposals.recording import Cancel, Confirm, Undo
from core.turn import Turn
from db import proposals
from db.proposals import Status

_PENDING_AT_A_TIME = 10


async def tapped_card(turn: Turn, card_id: int, revision: int, *live: Status) -> Proposal | None:
    """The user's card, if it still is as they saw it. If not, they are told."""
    proposal = await load(turn.pool, turn.user_id, card_id)
    if proposal is None:
        turn.notify(turn.words("tap.gone"))
        return None
    turn.language = proposal.content.language
    if proposal.revision == revision and proposal.status in live:
        return proposal
    is_settled = proposal.status is not Status.PENDING
    turn.notify(turn.words(f"tap.already.{proposal.status}" if is_settled else "tap.stale"))
    cards.redraw(turn, proposal)
    return None


async def confirm(turn: Turn, card_id: Id, revision: Id) -> None:
    proposal = await tapped_card(turn, card_id, revision, Status.PENDING)
    if proposal and not proposal.question:
        turn.effects.append(Confirm(proposal))


async def cancel(turn: Turn, card_id: Id, revision: Id) -> None:
    if proposal := await tapped_card(turn, card_id, revision, Status.PENDING):
        turn.effects.append(Cancel(proposal))


async def undo(turn: Turn, card_id: Id, revision: Id) -> None:
    if proposal := await tapped_card(turn, card_id, revision, Status.SAVED):
        turn.effects.append(Undo(proposal))


async def undo_last(turn: Turn) -> None:
    latest = await proposals.latest(turn.pool, turn.user_id, Status.SAVED, limit=1)
    if latest:
        turn.effects.append(Undo(Proposal.of(latest[0])))
    else:
        turn.say(turn.words("card.nothing_to_undo"))


async def show_pending(turn: Turn) -> None:
    count = await proposals.count_pending(turn.pool, turn.user_id)
    if not count:
        turn.say(turn.words("pending.none"))
        return
    if count > _PENDING_AT_A_TIME:
        turn.say(turn.words("pending.many", count=count, shown=_PENDING_AT_A_TIME))
    latest = await proposals.latest(turn.pool, turn.user_id, Status.PENDING, _PENDING_AT_A_TIME)
    for row in reversed(latest):
        cards.bring_down(turn, Proposal.of(row))
