"""Edit on a card: choosing a row and a field, and taking the new value."""

from core.actions import Id, Index, action
from core.changes import Change, MemberRemoval
from core.errors import Refusal
from core.proposals import cards
from core.proposals.fields import Field, choices_for, edited, fields_of
from core.proposals.proposal import Proposal
from core.proposals.recording import Revise
from core.proposals.settling import tapped_card
from core.proposals.wording import short_title
from core.replies import Button, in_rows
from core.text import shorten
from core.turn import Turn
from db.proposals import Status

LIVE = (Status.PENDING, Status.SAVED)


async def show_rows(turn: Turn, card_id: Id, revision: Id) -> None:
    proposal = await tapped_card(turn, card_id, revision, *LIVE)
    if proposal is None:
        return
    if len(proposal.changes) == 1:
        _offer_fields(turn, proposal, 0)
        return
    buttons = []
    for row, change in enumerate(proposal.changes):
        if cards.is_editable(change):
            label = f"{row + 1}. {shorten(short_title(turn.words, change, turn.now), 18)}"
            buttons.append(cards.button(proposal, label, "row", row))
    _offer(turn, proposal, buttons, width=2)


async def show_fields(turn: Turn, card_id: Id, revision: Id, row: Index) -> None:
    if proposal := await tapped_card(turn, card_id, revision, *LIVE):
        _offer_fields(turn, proposal, row)


async def show_card(turn: Turn, card_id: Id, revision: Id) -> None:
    if proposal := await tapped_card(turn, card_id, revision, *LIVE):
        cards.redraw(turn, proposal)


async def open_field(turn: Turn, card_id: Id, revision: Id, row: Index, field: Field) -> None:
    proposal = await tapped_card(turn, card_id, revision, *LIVE)
    if proposal is None:
        return
    if choices := choices_for(turn.words, field):
        buttons = [
            cards.button(proposal, label, "set", row, field, value)
            for value, label in choices.items()
        ]
        _offer(turn, proposal, buttons)
    else:
        cards.redraw(turn, proposal)
        ask_for(turn, proposal, row, field, turn.words(f"edit.ask.{field}"))


async def choose(
    turn: Turn, card_id: Id, revision: Id, row: Index, field: Field, value: str
) -> None:
    proposal = await tapped_card(turn, card_id, revision, *LIVE)
    if proposal and value in choices_for(turn.words, field):
        await set_field(turn, proposal, row, field, value)


async def pick_amount(turn: Turn, card_id: Id, revision: Id, choice: Index) -> None:
    proposal = await tapped_card(turn, card_id, revision, Status.PENDING)
    if proposal and (question := proposal.question) and choice < len(question.amounts):
        await set_field(turn, proposal, question.row, Field.AMOUNT, f"{question.amounts[choice]:f}")


async def drop_row(turn: Turn, card_id: Id, revision: Id, row: Index) -> None:
    proposal = await tapped_card(turn, card_id, revision, *LIVE)
    if proposal is None:
        return
    change = await _current(turn, proposal, row)
    if proposal.status is Status.SAVED and not isinstance(change, MemberRemoval):
        cards.redraw(turn, proposal)
        turn.add(change.leading_to(None))
    elif len(proposal.changes) > 1:
        rest = proposal.changes[:row] + proposal.changes[row + 1 :]
        turn.effects.append(Revise(proposal, proposal.content.model_copy(update={"changes": rest})))


def ask_for(turn: Turn, proposal: Proposal, row: int, field: Field, prompt: str) -> None:
    turn.say(prompt, subject=action("field", proposal.id, proposal.revision, row, field))


async def set_field(turn: Turn, proposal: Proposal, row: int, field: Field, answer: str) -> None:
    """A waiting card is revised. A saved row gets a card of its own, as any other change does."""
    change = edited(turn, await _current(turn, proposal, row), field, answer)
    if proposal.status is Status.SAVED:
        if turn.incoming.tap:
            cards.redraw(turn, proposal)
        turn.add(change)
        return
    changes, questions = list(proposal.changes), proposal.content.questions
    changes[row] = change
    if field is Field.AMOUNT:
        questions = [question for question in questions if question.row != row]
    content = proposal.content.model_copy(update={"changes": changes, "questions": questions})
    turn.effects.append(Revise(proposal, content))


async def _current(turn: Turn, proposal: Proposal, row: int) -> Change:
    """A draft as it stands on the card, or a saved row as it stands now."""
    change = _editable_row(proposal, row)
    if proposal.status is Status.PENDING or isinstance(change, MemberRemoval) or change.id is None:
        return change
    current = await turn.open_row(type(change), change.id)
    if current is None:
        raise Refusal("edit.deleted")
    return current


def _editable_row(proposal: Proposal, row: int) -> Change:
    if row >= len(proposal.changes) or not cards.is_editable(proposal.changes[row]):
        raise Refusal("tap.gone")
    return proposal.changes[row]


def _offer_fields(turn: Turn, proposal: Proposal, row: int) -> None:
    buttons = [
        cards.button(proposal, turn.words(f"edit.field.{field}"), "field", row, field)
        for field in fields_of(_editable_row(proposal, row))
    ]
    if len(proposal.changes) > 1:
        buttons.append(cards.button(proposal, turn.words("button.remove"), "drop", row))
    _offer(turn, proposal, buttons)


def _offer(turn: Turn, proposal: Proposal, buttons: list[Button], width: int = 3) -> None:
    back = cards.button(proposal, turn.words("button.back"), "back")
    cards.redraw(turn, proposal, in_rows([*buttons, back], width))
