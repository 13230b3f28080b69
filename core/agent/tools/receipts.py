"""The tool for receipts."""

import datetime
from dataclasses import dataclass
from decimal import Decimal

from core.agent.prompt import as_outside_text
from core.errors import Refusal
from core.ledger.receipts.reading import read_receipt
from core.turn import Turn
from db import pictures

_LONGEST_TEXT = 3000


@dataclass(frozen=True)
class ReceiptView:
    total: Decimal | None
    possible_totals: list[Decimal] | None
    date: datetime.date | None
    text: str


async def analyze_receipt(turn: Turn) -> ReceiptView:
    """Read the total, date and text of the user's latest picture. It drafts nothing."""
    picture = turn.picture or await pictures.latest(turn.pool, turn.user_id)
    if picture is None:
        raise Refusal("receipt.no_picture")
    receipt = await read_receipt(turn, picture)
    turn.has_outside_text = True
    totals = receipt.totals
    return ReceiptView(
        total=totals.candidates[0] if totals.is_sure else None,
        possible_totals=None if totals.is_sure else totals.candidates,
        date=receipt.date,
        text=as_outside_text("\n".join(receipt.lines)[:_LONGEST_TEXT]),
    )
