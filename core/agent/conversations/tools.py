"""The tools that look further back than the last few turns."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from core.agent.conversations.outside import without_outside_text
from core.agent.conversations.summaries import transcript
from core.base.searching import search_pattern
from core.base.text import shorten
from core.turn.arguments import Text
from core.turn.turn import Turn
from db.assistant import conversations

_MOST_EXCHANGES = 15
_MOST_LISTED = 10
_MOST_FOUND = 6

_Word = Annotated[Text, Field(min_length=1, max_length=40)]


@dataclass(frozen=True)
class ConversationView:
    opening: str
    summary: str | None
    last_at: str
    is_current: bool | None


async def conversation_current(turn: Turn) -> str:
    """This conversation, further back."""
    current = await conversations.current(turn.pool, turn.user_id, _MOST_EXCHANGES)
    if current is None:
        return "It has just begun."
    said = (transcript(without_outside_text(each.row)) for each in current.latest)
    return "\n".join(filter(None, [current.summary, *said])) or "It has just begun."


async def conversation_list(turn: Turn) -> list[ConversationView]:
    """Recent conversations. The user reopens one with /history."""
    return [
        ConversationView(
            opening=shorten(each.opening, 120),
            summary=shorten(each.summary, 300) or None,
            last_at=f"{each.last_at.astimezone(turn.profile.zone):%Y-%m-%dT%H:%M}",
            is_current=each.is_current or None,
        )
        for each in await conversations.listed(turn.pool, turn.user_id, _MOST_LISTED)
    ]


async def conversation_search(
    turn: Turn, words: Annotated[list[_Word], Field(min_length=1, max_length=8)]
) -> list[str]:
    """Find what was said in any past conversation, by single words in the user's language."""
    patterns = [search_pattern(word, may_go_on=True) for each in words for word in each.split()]
    found = []
    for at, exchange in await conversations.search(turn.pool, turn.user_id, patterns, _MOST_FOUND):
        text = transcript(exchange)
        marked = text if exchange.outside_text_age is None else turn.take_in(text)
        found.append(f"{at.astimezone(turn.profile.zone):%Y-%m-%d}\n{marked}")
    return found
