"""/new and /history."""

from dataclasses import dataclass

from core.base.text import shorten
from core.turn.actions import Id, Index
from core.turn.paging import Page
from core.turn.turn import Turn
from core.words.catalog import capitalised
from db.assistant import conversations
from db.pool import Transaction

_OPENING_IN_A_LIST = 60
_RECAP = 300


async def new_conversation(turn: Turn) -> None:
    turn.effects.append(_Open(None))
    turn.say(turn.words("conversation.new"))


async def show_history(turn: Turn, page_number: Index = 0) -> None:
    words, page = turn.words, Page(page_number)
    fetched = await conversations.listed(turn.pool, turn.user_id, page.limit, page.offset)
    paging = page.buttons(words, fetched, "history")
    if not fetched:
        turn.show(words("conversation.none"), paging)
        return
    lines = [words("conversation.title"), ""]
    for number, each in page.numbered(fetched):
        when = capitalised(words.moment(each.last_at, turn.now))
        lines.append(f"{number}. {shorten(each.opening, _OPENING_IN_A_LIST)}")
        lines.append(f"    {words('conversation.current', when=when) if each.is_current else when}")
    buttons = page.openers([each.id for each in fetched], "reopen") + paging
    turn.show("\n".join([*lines, "", words("conversation.hint")]), buttons)


async def reopen(turn: Turn, conversation_id: Id) -> None:
    last = await conversations.last_exchange(turn.pool, turn.user_id, conversation_id)
    if last is None:
        turn.notify(turn.words("tap.gone"))
        return
    turn.effects.append(_Open(conversation_id))
    recap = [shorten(text, _RECAP) for text in (last.said, last.answered or last.shown) if text]
    turn.show("\n\n".join([turn.words("conversation.reopened"), *recap]))


@dataclass(frozen=True)
class _Open:
    conversation_id: int | None  # None for a new one

    async def apply(self, turn: Turn, db: Transaction, /) -> None:
        if self.conversation_id is None:
            await conversations.start(db, turn.user_id)
        else:
            await conversations.reopen(db, turn.user_id, self.conversation_id)
