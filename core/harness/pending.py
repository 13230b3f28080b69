"""The node for what Daybook began: a tap, a typed answer to its question, or an errand."""

from datetime import timedelta

from core.agent.going_on import goes_on_from_the_agent
from core.base.text import bare
from core.cards.answers import Replied
from core.cards.screen import is_about_a_card
from core.harness.state import Next
from core.turn.allowance import may_use_model
from core.turn.change import RowChange
from core.turn.command_words import command_named
from core.turn.feature import Features
from core.turn.following import AGENTS_OPEN_QUESTION, AGENTS_QUESTION, FOLLOW_UP_TIME, Following
from core.turn.requests import looks_like_request
from core.turn.turn import Turn
from core.words.short_answers import UNDO
from db.chats import subjects

_DIRECT = Following()
_STRAIGHT_AFTER = timedelta(minutes=2)
_FROM_THE_AGENT = (AGENTS_QUESTION, AGENTS_OPEN_QUESTION)


async def pending(turn: Turn) -> Next:
    features = Features.of(turn)
    if run_errand := features.errands.resolve(turn.incoming.errand or ""):
        await run_errand(turn)
        return "record"
    if tap := turn.incoming.tap:
        if handle := features.taps.resolve(tap.action):
            await handle(turn)
        else:
            turn.notify(turn.words("tap.gone"))
        return "agent" if turn.is_for_agent else "record"
    if not turn.incoming.is_typed or turn.incoming.command:
        return "direct"
    return await _answer(turn)


async def _answer(turn: Turn) -> Next:
    """Text answers the message that it replies to, or else the last, or one of the past hour."""
    incoming = turn.incoming
    if incoming.is_overheard:
        return await _follow_own_card(turn)
    if incoming.replied_to:
        subject = await subjects.subject_of(turn.pool, turn.chat_id, incoming.replied_to)
        return "record" if await _offer(turn, subject) else await _reader_after(turn, subject)
    is_a_command = command_named(turn, incoming.text) is not None
    recents = await subjects.recent(turn.pool, turn.chat_id, turn.user_id)
    if not any(map(_is_a_prompt, recents)) and await goes_on_from_the_agent(turn):
        return await _reader_after(turn, AGENTS_OPEN_QUESTION)
    newer: list[str] = []
    for recent in recents:
        is_recent = incoming.sent_at - recent.since <= FOLLOW_UP_TIME
        if recent.subject in _FROM_THE_AGENT and (is_recent or recent.is_last):
            asked = recent.subject if is_recent else AGENTS_QUESTION
            return await _reader_after(turn, asked) if recent.is_last else "direct"
        may_follow = recent.is_last or (is_recent and not is_a_command)
        following = Following(recent.is_last, is_recent, tuple(newer))
        if may_follow and await _offer(turn, recent.subject, following):
            return "record"
        newer.append(recent.subject)
    return "direct"


def _is_a_prompt(recent: subjects.Recent) -> bool:
    """Whether code has just asked for something, such as a new note."""
    is_from_the_agent = recent.subject in _FROM_THE_AGENT
    return recent.is_last and not (is_from_the_agent or is_about_a_card(recent.subject))


async def _follow_own_card(turn: Turn) -> Next:
    """Among a group's talk, a word or a number is for Daybook only straight after its card."""
    if turn.incoming.replied_to:  # so it answers another member
        return "direct"
    for recent in await subjects.recent(turn.pool, turn.chat_id, turn.user_id):
        waited = turn.incoming.sent_at - recent.since
        if not recent.subject.startswith(("card:", "field:")) or waited > FOLLOW_UP_TIME:
            continue
        following = Following(is_direct=recent.is_last and waited <= _STRAIGHT_AFTER)
        if await _offer(turn, recent.subject, following):
            if not (turn.changes or turn.effects):  # so it was only a remark, such as "yes"
                turn.replies.clear()
            return "record"
    return "direct"


async def _reader_after(turn: Turn, subject: str | None) -> Next:
    """The answer to the agent's question is the agent's, whatever a grammar makes of it."""
    if subject not in _FROM_THE_AGENT or bare(turn.incoming.text) in UNDO:
        return "direct"
    if subject == AGENTS_QUESTION and looks_like_request(turn):
        return "direct"
    return "agent" if turn.services.model and await may_use_model(turn) else "direct"


async def _offer(turn: Turn, subject: str | None, following: Following = _DIRECT) -> bool:
    answer = Features.of(turn).answers.resolve(subject or "")
    turn.states[Following], book = following, turn.book
    if answer is None or not await answer(turn):
        turn.states[Following] = _DIRECT
        if turn.state(Replied).card is None:  # else the agent goes on in that card's book
            turn.book = book
        return False
    if not following.is_direct:  # after other messages, the words may not have been about this row
        for change in [c for c in turn.changes if isinstance(c, RowChange) and c.before]:
            turn.add(change, at_once=False)
    return True
