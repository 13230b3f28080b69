"""The node for everything else: the agent answers, and its tools plan Changes."""

from langgraph.types import Command

from core.agent.claims import claims_a_change
from core.changes import Change
from core.changes.ledger import EntryChange
from core.harness.state import Next, State
from core.help import example_entry
from core.proposals.effects import Cancel
from core.turn import Turn
from db.proposals import Status


async def agent(state: State) -> Next:
    turn = state["turn"]
    turn.is_for_agent, card = True, turn.replied_card
    if card and card.content.has_outside_text:
        turn.has_outside_text = True
    if turn.services.agent:
        turn.front.show_typing()
        turn.model_answer = await turn.services.agent.answer(turn)
    is_draft = card and card.status is Status.PENDING and all(map(_is_new_entry, card.changes))
    if card and is_draft and any(map(_is_new_entry, turn.changes)):
        turn.effects.append(Cancel(card, is_superseded=True))
    _pass_on_answer(turn)
    return Command(goto="record")


def _is_new_entry(change: Change) -> bool:
    return isinstance(change, EntryChange) and change.verb == "add"


def _pass_on_answer(turn: Turn) -> None:
    """Only a card may say that something was saved."""
    waits = turn.has_outside_text or any(change.needs_confirmation for change in turn.changes)
    if claims_a_change(turn.model_answer) and (waits or not turn.changes):
        turn.model_answer = ""
        if not turn.changes:
            turn.say(turn.words("agent.false_claim", coffee=example_entry(turn)))
    elif turn.model_answer:
        turn.say(turn.model_answer)
    elif not (turn.changes or turn.replies):
        turn.say(turn.words("agent.no_answer"))
