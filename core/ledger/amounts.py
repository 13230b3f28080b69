"""Amounts as people type them."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from core.ledger.currencies import currency_names, known_codes, read_currency
from core.text import any_of, bare


@dataclass(frozen=True)
class TypedAmount:
    start: int
    end: int
    value: Decimal
    currency: str | None


def find_amounts(folded: str, home: str) -> list[TypedAmount]:
    found = []
    for match in _pattern().finditer(folded):
        currency = read_currency(match["before"] or match["after"] or "", home)
        value = Decimal(match["number"].replace(",", "."))
        found.append(TypedAmount(match.start(), match.end(), value, currency))
    return found


def is_amount(text: str) -> bool:
    return bool(_pattern().fullmatch(bare(text)))


def read_amount(text: str, home: str) -> TypedAmount | None:
    return find_amounts(bare(text), home)[0] if is_amount(text) else None


@cache
def _pattern() -> re.Pattern[str]:
    currency = any_of([*currency_names(), *(code.lower() for code in known_codes())])
    number = r"(?<![\d.,:])[0-9]{1,15}(?:[.,][0-9]{1,2})?(?![.,:]?\d)"
    return re.compile(
        rf"(?:(?P<before>{currency}) ?)?(?P<number>{number})(?: ?(?P<after>{currency}))?"
    )
