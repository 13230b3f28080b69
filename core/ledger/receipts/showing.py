"""Showing an entry's picture again."""

from core.actions import Id, Index
from core.changes.ledger import EntryChange
from core.errors import Refusal
from core.ledger import wording
from core.proposals.editing import current_row
from core.proposals.settling import tapped_card
from core.replies import File, Reply
from core.turn import Turn
from db import pictures


async def show_picture(turn: Turn, card_id: Id, revision: Id, row: Index) -> None:
    proposal = await tapped_card(turn, card_id, revision)
    change = await current_row(turn, proposal, row) if proposal else None
    if not (isinstance(change, EntryChange) and change.row.picture):
        return
    picture = await pictures.get(turn.pool, turn.user_id, change.row.picture)
    if picture is None:
        raise Refusal("tap.gone")
    text, name = wording.title(turn.words, change.row), f"receipt-{change.row.date}"
    if picture.content.startswith(b"%PDF"):
        reply = Reply(text=text, document=File(name=f"{name}.pdf", content=picture.content))
    else:
        photo = File(name=f"{name}.jpg", content=picture.preview or picture.content)
        reply = Reply(text=text, photo=photo)
    turn.replies.append(reply)
