"""Turning a picture into a draft entry, with no model."""

from contextlib import suppress
from dataclasses import dataclass, replace

from core.changes import AmountQuestion
from core.errors import Refusal
from core.help import example_entry
from core.incoming import Attachment
from core.ledger import entries
from core.ledger.grammar import read_entries
from core.ledger.money import Money, bookable
from core.ledger.receipts.reading import Receipt, read_receipt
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
    caption = turn.incoming.text
    typed = read_entries(caption, turn.profile.currency)
    if turn.services.agent and len(typed) != 1 and looks_like_request(turn):
        return False
    receipt = await read_receipt(turn, picture)
    if len(typed) == 1:
        amount = typed[0].amount
        money = bookable(amount.value, amount.currency or turn.profile.currency)
        _draft(turn, picture, receipt, [money], typed[0].note, is_sure=True)
    elif totals := _bookable_totals(turn, receipt):
        note = shorten(caption, entries.LONGEST_NOTE)
        _draft(turn, picture, receipt, totals, note, is_sure=receipt.totals.is_sure)
    else:
        turn.say(turn.words("receipt.no_total", coffee=example_entry(turn)))
    return True


def _bookable_totals(turn: Turn, receipt: Receipt) -> list[Money]:
    totals = []
    for amount in receipt.totals.candidates:
        with suppress(Refusal):
            totals.append(bookable(amount, turn.profile.currency))
    return totals


def _draft(
    turn: Turn, picture: Picture, receipt: Receipt, totals: list[Money], note: str, *, is_sure: bool
) -> None:
    entry = entries.new_entry(turn, totals[0], note, day=receipt.date, merchant=receipt.merchant)
    entries.propose(turn, [replace(entry, picture=picture.digest)])
    if not is_sure:
        turn.questions.append(AmountQuestion(row=0, amounts=[total.amount for total in totals]))


@dataclass(frozen=True)
class _Keep:
    picture: Picture

    async def apply(self, turn: Turn, db: Transaction, /) -> None:
        await pictures.save(db, turn.user_id, self.picture)
