"""Turning a picture into a draft entry, with no model."""

from dataclasses import dataclass, replace
from decimal import Decimal

from core.changes import EntryChange
from core.errors import Refusal
from core.help import example_entry
from core.incoming import Attachment
from core.ledger import entries
from core.ledger.filing import suggest_filing
from core.ledger.grammar.entries import read_entries
from core.ledger.money import bookable
from core.ledger.receipts.reading import Receipt, read_receipt
from core.ledger.typed import draft_typed
from core.requests import looks_like_request
from core.text import shorten
from core.turn import Turn
from db import pictures
from db.pictures import Picture
from db.pool import Transaction

MOST_MEGABYTES = 20  # all that Telegram lets a bot download


async def take_picture(turn: Turn, attachment: Attachment) -> bool:
    """False where the agent should look at it instead."""
    if not attachment.media_type.startswith("image/"):
        raise Refusal("message.unsupported_file")
    if attachment.size > MOST_MEGABYTES * 1024 * 1024:
        raise Refusal("message.file_too_large", most=MOST_MEGABYTES)
    turn.front.show_typing()
    turn.picture = picture = Picture(await attachment.fetch())
    turn.effects.append(_Keep(picture))
    caption, home = turn.incoming.text, turn.profile.currency
    typed = read_entries(caption, home, turn.sent_at)
    if turn.services.agent and len(typed) != 1 and looks_like_request(turn):
        return False
    receipt = await read_receipt(turn, picture)
    totals = [total for total in receipt.totals.candidates if _is_bookable(total, home)]
    if len(typed) == 1:
        change = await draft_typed(turn, typed[0])
    elif totals:
        change = await _draft(turn, receipt, totals)
    else:
        turn.say(turn.words("receipt.no_total", coffee=example_entry(turn)))
        return True
    entry = change.row
    day = receipt.date if receipt.date and entry.date == turn.sent_at.date() else entry.date
    merchant = entry.merchant or receipt.merchant
    entry = replace(entry, date=day, merchant=merchant, picture=picture.digest)
    entries.propose(turn, [change.leading_to(entry)])
    return True


def _is_bookable(amount: Decimal, currency: str) -> bool:
    try:
        bookable(amount, currency)
    except Refusal:
        return False
    return True


async def _draft(turn: Turn, receipt: Receipt, totals: list[Decimal]) -> EntryChange:
    note, home = shorten(turn.incoming.text, entries.LONGEST_NOTE), turn.profile.currency
    filing = await suggest_filing(turn, note, receipt.merchant)
    change = entries.draft(turn, totals[:1], home, note=note, category=filing.category)
    if receipt.totals.is_sure and totals[0] == receipt.totals.candidates[0]:
        return change
    possible = [bookable(total, home).amount for total in totals]
    return change.model_copy(update={"possible_amounts": possible})


@dataclass(frozen=True)
class _Keep:
    picture: Picture

    async def apply(self, turn: Turn, db: Transaction, /) -> None:
        await pictures.save(db, turn.user_id, self.picture)
