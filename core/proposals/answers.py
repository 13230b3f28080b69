"""Typed answers to a card, or to one of its questions. Each says whether it took the message."""

from core.actions import Id, Index
from core.changes import EntryChange
from core.errors import Refusal
from core.ledger.amounts import is_amount
from core.proposals import cards, editing
from core.proposals.fields import Field
from core.proposals.proposal import Proposal, load
from core.proposals.recording import Cancel, Confirm
from core.requests import is_complete_request
from core.text import bare
from core.turn import Turn
from db.proposals import Status

YES = frozenset(
    {"yes", "y", "yep", "yeah", "yes please", "ok", "okay", "sure", "confirm", "save", "save it"}
    | {"确认", "確認", "确定", "確定", "是", "是的", "好", "好的", "对", "對", "可以", "保存", "👍"}
)
NO = frozenset(
    {"no", "n", "nope", "no thanks", "cancel", "never mind"}
    | {"取消", "不", "不要", "不用", "不是", "不用了", "算了"}
)


async def answer_card(turn: Turn, card_id: Id) -> bool:
    text = turn.incoming.text
    if bare(text) not in YES | NO and not is_amount(text):
        return False
    proposal = await load(turn.pool, turn.user_id, card_id)
    if proposal is None:
        return False
    if is_amount(text):
        return await _take_amount(turn, proposal)
    if proposal.status is not Status.PENDING:
        turn.say(turn.words(f"tap.already.{proposal.status}"))
    elif bare(text) in NO:
        turn.effects.append(Cancel(proposal))
    elif proposal.question:
        cards.bring_down(turn, proposal)
    else:
        turn.effects.append(Confirm(proposal))
    return True


async def answer_field(turn: Turn, card_id: Id, revision: Id, row: Index, field: Field) -> bool:
    proposal = await load(turn.pool, turn.user_id, card_id)
    if proposal is None or proposal.revision != revision:
        return False
    if bare(turn.incoming.text) in NO:
        cards.bring_down(turn, proposal)
        return True
    return await _take(turn, proposal, row, field)


async def _take_amount(turn: Turn, proposal: Proposal) -> bool:
    if proposal.question:
        return await _take(turn, proposal, proposal.question.row, Field.AMOUNT)
    first, *others = proposal.changes
    is_one_entry = not others and isinstance(first, EntryChange) and cards.is_editable(first)
    is_live = proposal.status in editing.LIVE
    return is_one_entry and is_live and await _take(turn, proposal, 0, Field.AMOUNT)


async def _take(turn: Turn, proposal: Proposal, row: int, field: Field) -> bool:
    turn.language = proposal.content.language
    try:
        await editing.set_field(turn, proposal, row, field, turn.incoming.text)
    except Refusal as refusal:
        if is_complete_request(turn):  # the user has moved on
            return False
        editing.ask_for(turn, proposal, row, field, turn.words.explain(refusal))
    return True
