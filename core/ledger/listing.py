"""/ledger: the latest entries, a page at a time."""

from core.actions import Index
from core.help import example_entry
from core.ledger import wording
from core.paging import Page
from core.turn import Turn
from db import entries, proposals
from db.entries import Filter


async def show_ledger(turn: Turn, page_number: Index = 0) -> None:
    words, page = turn.words, Page(page_number)
    fetched = await entries.matching(turn.pool, turn.user_id, Filter(), page.limit, page.offset)
    shown = [stored.row for _, stored in page.numbered(fetched)]
    if shown:
        lines = [
            words("ledger.title"),
            *wording.numbered(words, shown, turn.now.date(), page.offset + 1),
        ]
    else:
        lines = [words("ledger.empty", coffee=example_entry(turn))]
    if waiting := await proposals.count_pending(turn.pool, turn.user_id):
        lines += ["", words.count("ledger.waiting", waiting)]
    turn.show("\n".join(lines), page.buttons(words, fetched, "ledger"))
