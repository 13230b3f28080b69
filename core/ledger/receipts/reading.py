"""What a receipt says: its total, date and merchant."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from core.ledger.money import decimals_of
from core.ledger.receipts.layout import printed_lines
from core.ledger.receipts.total import Totals, find_total
from core.text import HAN, any_of, fold, shorten
from core.turn import Turn
from db.pictures import Picture

_YEAR_FIRST = re.compile(r"(?<!\d)(20\d\d)[-/.年](\d{1,2})[-/.月](\d{1,2})")
_YEAR_LAST = re.compile(r"(?<!\d)(\d{1,2})([-/.])(\d{1,2})\2(20\d\d|\d\d(?!\d))")
_NOT_A_NAME = re.compile(any_of(["invoice", "receipt", "welcome", "order", "copy", "欢迎", "小票"]))
_LINES_OF_THE_HEADING = 4


@dataclass(frozen=True)
class Receipt:
    lines: list[str]
    totals: Totals
    date: date | None
    merchant: str | None


async def read_receipt(turn: Turn, picture: Picture) -> Receipt:
    lines = printed_lines(await turn.services.ocr.read(picture.content))
    currency, today = turn.profile.currency, turn.sent_at.date()
    dates = (day for day in _dates(lines, month_first=currency == "USD") if day <= today)
    return Receipt(
        lines=lines,
        totals=find_total(lines, has_cents=decimals_of(currency) > 0),
        date=next(dates, None),
        merchant=_merchant(lines),
    )


def _dates(lines: Sequence[str], *, month_first: bool) -> Iterator[date]:
    for line in lines:
        readings = _YEAR_FIRST.findall(line)
        for first, _, second, year in _YEAR_LAST.findall(line):
            orders = [(f"20{year[-2:]}", second, first), (f"20{year[-2:]}", first, second)]
            readings += reversed(orders) if month_first else orders
        for reading in readings:
            with suppress(ValueError):
                yield date(*map(int, reading))


def _merchant(lines: Sequence[str]) -> str | None:
    for line in lines[:_LINES_OF_THE_HEADING]:
        letters = sum(map(str.isalpha, line))
        is_wordy = letters >= (2 if HAN.search(line) else 4) and letters > len(line) / 2
        if is_wordy and not _NOT_A_NAME.search(fold(line)):
            return shorten(line, 60)
    return None
