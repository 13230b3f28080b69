"""Finding the amount paid among a receipt's figures."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto

from core.text import any_of, fold


class _Role(Enum):
    OTHER = auto()
    CHANGE = auto()
    SUBTOTAL = auto()
    FINAL = auto()
    TOTAL = auto()
    CARD = auto()
    CASH = auto()
    UNLABELLED = auto()


# The first role with a word in the line is the line's.
_LABELS = {
    _Role.CHANGE: "change, rückgeld, 找零, 找续, 找回, 返回",
    _Role.OTHER: "qty, quantity, total item, total items, discount, saving, savings, points, "
    "total gst, total tax, total vat, tax total, gst total, included in, 折扣, 优惠, 积分, 数量",
    _Role.SUBTOTAL: "subtotal, sub total, sub-total, excluding, excl, zwischensumme, 小计, 小計",
    _Role.FINAL: "grand total, amount due, total due, balance due, payable, to pay, rounded total, "
    "total rounded, zu zahlen, 实付, 實付, 应付, 應付, 应收",
    _Role.TOTAL: "total, totale, totaal, summe, gesamt, celkem, 合计, 合計, 总计, 總計, 总额, 總額",
    _Role.CARD: "visa, mastercard, master, card, amex, debit, credit, 微信, 支付宝, 银行卡",
    _Role.CASH: "cash, tendered, paid, payment, bar, 现金, 現金, 实收",
}
_PATTERNS = {role: re.compile(any_of(words.split(", "))) for role, words in _LABELS.items()}
_WEIGHTS = {_Role.FINAL: 4, _Role.TOTAL: 3, _Role.CARD: 2, _Role.CASH: 1, _Role.SUBTOTAL: 1}
_CASH_LESS_CHANGE = 4
_SURE = 3
_LEAD = 2
_MOST_CANDIDATES = 3

_WITH_CENTS = re.compile(
    r"(?<![\d.,])(\d{1,3}(?:[.,]\d{3})+|\d{1,7})[.,] ?(\d{1,2})(?![.,]?\d| ?%)"
)
_WHOLE = re.compile(r"(?<![\d.,:/-])(\d{1,3}(?:[.,]\d{3})+|\d{1,9})(?![.,:/-]?\d| ?%)()")


@dataclass(frozen=True)
class Totals:
    """What the total may be, the likeliest first."""

    candidates: list[Decimal]
    is_sure: bool


def find_total(lines: Sequence[str], *, has_cents: bool) -> Totals:
    figures: dict[_Role, list[Decimal]] = defaultdict(list)
    for line in map(fold, lines):
        if amount := _last_amount(line, has_cents):
            figures[_role_of(line)].append(amount)
    scores = _scores(figures)
    ranked = sorted(scores, key=lambda amount: (scores[amount], amount), reverse=True)
    if not ranked:
        guesses = sorted(set(figures[_Role.UNLABELLED]), reverse=True) if has_cents else []
        return Totals(guesses[:_MOST_CANDIDATES], is_sure=False)
    best, runner_up = [*(scores[amount] for amount in ranked), 0][:2]
    return Totals(ranked[:_MOST_CANDIDATES], is_sure=best >= _SURE and best - runner_up >= _LEAD)


def _scores(figures: dict[_Role, list[Decimal]]) -> dict[Decimal, int]:
    scores: dict[Decimal, int] = defaultdict(int)
    paid = {cash - change for cash in figures[_Role.CASH] for change in figures[_Role.CHANGE]}
    for role, weight in _WEIGHTS.items():
        if not (role is _Role.CASH and paid):  # cash that got change is more than the total
            for amount in set(figures[role]):
                scores[amount] += weight
    printed = {amount for amounts in figures.values() for amount in amounts}
    for amount in paid & printed:
        scores[amount] += _CASH_LESS_CHANGE
    return scores


def _role_of(line: str) -> _Role:
    return next((role for role in _PATTERNS if _PATTERNS[role].search(line)), _Role.UNLABELLED)


def _last_amount(line: str, has_cents: bool) -> Decimal | None:
    found = (_WITH_CENTS if has_cents else _WHOLE).findall(line)
    if not found:
        return None
    whole, cents = found[-1]
    return Decimal(f"{re.sub(r'[.,]', '', whole)}.{cents or 0}")
