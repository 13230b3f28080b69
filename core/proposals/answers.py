"""Typed answers to a card, or to one of its questions. Each says whether it took the message."""

from core.actions import Id, Index
from core.changes import EntryChange, ReminderChange
from core.errors import Refusal
from core.ledger.grammar.amounts import read_amount
from core.proposals import cards, editing
from core.proposals.corrections import take_correction
from core.proposals.effects import Cancel, Confirm
from core.proposals.fields import Field
from core.proposals.proposal import Proposal, load
from core.proposals.wording import card_text
from core.requests import NO, YES, is_complete_request
from core.schedule.when import read_when
from core.text import bare
from core.turn import Turn
from db.proposals import Status


async def answer_card(turn: Turn, card_id: Id) -> bool:
    proposal = await load(turn.pool, turn.user_id, card_id)
    if proposal is None:
        return False
    if bare(turn.incoming.text) in YES | NO:
        _take_yes_or_no(turn, proposal)
        return True
    if not proposal.is_live:
        return False
    row = proposal.doubtful_row
    if row is not None and (field := _field_answered(turn, proposal, row)):
        return await _take(turn, proposal, row, field)
    first, *others = proposal.changes
    if isinstance(first, ReminderChange) and first.after and not others:
        # A time on its own could be about anything, unless it replies to the card.
        is_reply = turn.incoming.replied_to is not None
        if is_reply and (field := _field_answered(turn, proposal, 0)):
            return await _take(turn, proposal, 0, field)
    if turn.incoming.replied_to:
        ids = [f"{c.type} id {c.id}" for c in proposal.changes if c.id]
        turn.replied_card = "\n".join([card_text(proposal, turn.now), *ids])
    return await take_correction(turn, proposal)


async def answer_field(turn: Turn, card_id: Id, revision: Id, row: Index, field: Field) -> bool:
    proposal = await load(turn.pool, turn.user_id, card_id)
    if proposal is None or proposal.revision != revision:
        return False
    if bare(turn.incoming.text) in NO:
        cards.bring_down(turn, proposal)
        return True
    if field is Field.NEW_CATEGORY and is_complete_request(turn):
        return False
    return await _take(turn, proposal, row, field)


def _take_yes_or_no(turn: Turn, proposal: Proposal) -> None:
    if proposal.status is not Status.PENDING:
        turn.say(turn.words(f"tap.already.{proposal.status}"))
    elif bare(turn.incoming.text) in NO:
        turn.effects.append(Cancel(proposal))
    elif proposal.doubtful_row is not None:
        cards.bring_down(turn, proposal)
    else:
        turn.effects.append(Confirm(proposal))


def _field_answered(turn: Turn, proposal: Proposal, row: int) -> Field | None:
    change, text = proposal.changes[row], turn.incoming.text
    if isinstance(change, EntryChange):
        return Field.AMOUNT if read_amount(text, change.row.currency) else None
    return Field.TIME if read_when(text, turn.sent_at) else None


async def _take(turn: Turn, proposal: Proposal, row: int, field: Field) -> bool:
    language_of_message, turn.language = turn.language, proposal.content.language
    try:
        await editing.set_field(turn, proposal, row, field, turn.incoming.text)
    except Refusal as refusal:
        if is_complete_request(turn):  # the user has moved on
            turn.language = language_of_message
            return False
        editing.ask_for(turn, proposal, row, field, turn.words.explain(refusal))
    return True
