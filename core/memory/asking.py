"""Answering from the memories, by quoting them.

The model's history keeps no copy of an answer, which could outlive the memory.
"""

from collections.abc import Sequence

from core.base.searching import search_key
from core.base.text import shorten
from core.cards.choosing import Option, offer
from core.memory import keeping
from core.memory.change import MemoryChange
from core.memory.grammar.questions import Matches, Question, matches_for, read_question
from core.memory.grammar.requests import asks_for_all, is_a_statement
from core.memory.grammar.topics import topic_of
from core.memory.known import known_memories
from core.turn.actions import Index, action
from core.turn.paging import Page
from core.turn.replies import Button
from core.turn.turn import Turn
from db.pool import Stored

_TEXT_IN_A_LIST = 200
_MOST_QUOTED = 5
_MOST_TERMS_UNASKED = 6


def read(turn: Turn) -> Question | None:
    return None if turn.incoming.is_forwarded else read_question(turn.incoming.text)


async def answer(turn: Turn, question: Question) -> bool:
    """Other phrases come later, so this takes only what a memory answers in full, or none could."""
    matches = await look_up(turn, question)
    if not matches.exact and (turn.services.model or not question.is_about_what_was_told):
        return False
    _reply(turn, matches)
    return True


async def answer_or_say_none(turn: Turn) -> bool:
    """For a message that nothing else took. False if it does not seem to be about a memory."""
    if question := read(turn):
        matches = await look_up(turn, question)
        is_ours = bool(matches.exact or matches.near) or question.is_personal
        is_ours = is_ours or question.is_about_what_was_told
    else:  # a bare "wifi password"
        terms = topic_of(turn.incoming.text)
        if not 1 < len(terms) <= _MOST_TERMS_UNASKED or is_a_statement(turn.incoming.text):
            return False
        matches = await look_up(turn, Question(terms))
        is_ours = bool(matches.exact)
    if is_ours:
        _reply(turn, matches)
    return is_ours


async def look_up(turn: Turn, question: Question) -> Matches:
    """The newest first."""
    return matches_for(question, await known_memories(turn))


def read_request_for_all(turn: Turn) -> bool | None:
    return asks_for_all(turn.incoming.text) or None


async def take_request_for_all(turn: Turn, _asked: bool) -> bool:
    await show_memories(turn, 0)
    return True


async def memory_command(turn: Turn) -> None:
    """Alone it lists them, with a few words it searches, and with a sentence it saves."""
    text = turn.incoming.argument
    question = read_question(text)
    if not text:
        await show_memories(turn, 0)
    elif question:
        _reply(turn, await look_up(turn, question))
    elif is_a_statement(text):
        await keeping.remember(turn, text)
    else:
        await _search(turn, text)


async def show_memories(turn: Turn, page_number: Index) -> None:
    words, page = turn.words, Page(page_number)
    fetched = (await known_memories(turn))[page.offset :][: page.limit]
    paging = page.buttons(words, fetched, "memories")
    if not fetched:
        turn.show(words("memory.none"), paging)
        return
    lines = [f"{n}. {shorten(each.row, _TEXT_IN_A_LIST)}" for n, each in page.numbered(fetched)]
    text = "\n".join([words("memory.title"), "", *lines, "", words("memory.hint")])
    turn.show(text, page.openers([each.id for each in fetched], "forget") + paging)


async def _search(turn: Turn, text: str) -> None:
    stored = await known_memories(turn)
    terms = topic_of(text)
    matches = matches_for(Question(terms), stored) if terms else Matches([], [])
    holding = [each for each in stored if search_key(text) in search_key(each.row)]
    if found := matches.exact or holding:
        _quote(turn, found)
        return
    if matches.near:
        _reply(turn, matches)
    option = Option(turn.words("button.remember_it"), MemoryChange(after=keeping.checked(text)))
    offer(turn, turn.words("memory.no_match", text=text), [option])


def _reply(turn: Turn, matches: Matches) -> None:
    if matches.exact:
        _quote(turn, matches.exact)
    elif matches.near:
        _quote(turn, matches.near, turn.words("memory.nearest"))
    else:
        turn.say(turn.words("memory.unknown"))


def _quote(turn: Turn, found: Sequence[Stored[str]], lead: str = "") -> None:
    words, shown = turn.words, found[:_MOST_QUOTED]
    if len(shown) == 1:
        lines = [f"📝 {shown[0].row}"]
        buttons = [[Button(label=words("button.forget"), action=action("forget", shown[0].id))]]
    else:
        lines = [f"{number}. {each.row}" for number, each in enumerate(shown, start=1)]
        if more := len(found) - len(shown):
            lines.append(words("memory.more", count=more))
        lines += ["", words("memory.hint")]
        buttons = Page(0).openers([each.id for each in shown], "forget")
    turn.say("\n".join([lead, *lines]).lstrip(), buttons)
