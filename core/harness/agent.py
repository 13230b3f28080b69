"""The node for everything else: the agent answers, and its tools plan Changes."""

from typing import TYPE_CHECKING

from core.agent.claims import claims_in
from core.agent.conversations.exchanges import Answered
from core.agent.questions import Question, question_in
from core.agent.run import has_something_to_show
from core.agent.waiting_cards import Reworked, settle_reworked
from core.cards.answers import Replied
from core.cards.effects import Cancel, Revise
from core.harness.state import Next
from core.help.out_of_turns import do_without_the_model
from core.ledger.change import EntryChange
from core.turn.allowance import may_use_model
from core.turn.change import Change
from core.turn.examples import example_entry
from core.turn.following import AGENTS_OPEN_QUESTION, AGENTS_QUESTION
from core.turn.replies import Reply
from core.turn.turn import Turn
from core.words.markdown import from_markdown
from db.chats.cards import Status

if TYPE_CHECKING:
    from core.agent.agent import Agent

_SUBJECTS = {Question.YES_OR_NO: AGENTS_QUESTION, Question.OPEN: AGENTS_OPEN_QUESTION}


async def agent(turn: Turn, assistant: "Agent | None") -> Next:
    if assistant is None or not await may_use_model(turn):
        await do_without_the_model(turn)
        return "record"
    turn.is_for_agent = True
    turn.has_outside_text |= turn.book.is_shared  # it holds what others wrote
    turn.front.show_typing()
    answer, answered = await assistant.answer(turn), turn.state(Answered)
    answered.moves = answer.moves
    if answer.has_read_outside_text:
        answered.outside_text_age = 0
    settle_reworked(turn)
    _replace_replied_draft(turn)
    if answer.is_a_false_claim:
        key = "agent.partly_false_claim" if turn.changes else "agent.false_claim"
        turn.say(turn.words(key, coffee=example_entry(turn)))
    elif text := _without_early_claims(turn, answer.text):
        _pass_on(turn, text, is_cut_short=answer.is_cut_short)
    elif not has_something_to_show(turn):
        turn.say(turn.words("agent.no_answer"))
    return "record"


def _replace_replied_draft(turn: Turn) -> None:
    card = turn.state(Replied).card
    if card is None or card.status is not Status.PENDING or turn.state(Reworked).changes:
        return
    if all(map(_is_new_entry, card.changes)) and any(map(_is_new_entry, turn.changes)):
        turn.effects.append(Cancel(card, is_superseded=True))


def _is_new_entry(change: Change) -> bool:
    return isinstance(change, EntryChange) and change.verb == "add"


def _without_early_claims(turn: Turn, answer: str) -> str:
    """Nothing may say that a change was saved while it waits for a tap."""
    if _leaves_a_card_waiting(turn):
        saved = [change for change in turn.changes if not turn.has_to_wait(change)]
        for claim in list(claims_in(answer)):
            is_true = claim.is_of_a_draft or (claim.subjects and claim.is_borne_out_by(saved))
            if not is_true:
                answer = answer.replace(claim.written, "").strip()
    return answer


def _pass_on(turn: Turn, answer: str, *, is_cut_short: bool) -> None:
    """A question goes where it will be answered, unless a "yes" would be meant for a card."""
    turn.state(Answered).text = answer
    text, spans = from_markdown(answer)
    asked = question_in(answer)
    if is_cut_short:
        text, asked = f"{text}…\n\n{turn.words('agent.cut_short')}", Question.YES_OR_NO
    is_last = asked is Question.OPEN or (asked is not None and not _leaves_a_card_waiting(turn))
    subject = asked and _SUBJECTS[asked]
    turn.replies.append(Reply(text=text, spans=spans, subject=subject, comes_last=is_last))


def _leaves_a_card_waiting(turn: Turn) -> bool:
    is_revised = any(isinstance(effect, Revise) for effect in turn.effects)
    return is_revised or any(map(turn.has_to_wait, turn.changes))
