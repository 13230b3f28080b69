from decimal import Decimal

import pytest

from core.ledger.receipts.total import find_total


@pytest.mark.parametrize(
    ("receipt", "total"),
    [
        ("Soup 6.50 / TOTAL 6.50 / CASH 50.00 / CHANGE 43.50", "6.50"),
        (
            "Total Qty: 7 51.42 / Total (Excluding GST) 51.42 / Total GST 3.08 / Total 54.50",
            "54.50",
        ),
        ("Total 28.31 / Rounding -0.01 / Total 28.30 / Cash 50.00 / Change 21.70", "28.30"),
        ("Subtotal 20.00 / Tip 3.00 / Amount due 23.00", "23.00"),
        ("SUMME EUR 1.205,60 / MwSt 19,00% / MasterCard -1.205,60", "1205.60"),
        ("合计：129.00 / 优惠 29.00 / 实付 100.00 / 微信 100.00", "100.00"),
    ],
)
def test_a_total_that_the_receipt_supports(receipt, total):
    found = find_total(receipt.split(" / "), has_cents=True)
    assert (found.candidates[0], found.is_sure) == (Decimal(total), True)


@pytest.mark.parametrize("receipt", ["Total 23.40 / Total 28.40", "Soup 6.50 / Tea 2.00"])
def test_doubt_is_admitted(receipt):
    found = find_total(receipt.split(" / "), has_cents=True)
    assert (len(found.candidates), found.is_sure) == (2, False)


def test_a_currency_with_no_cents():
    assert find_total(["2025/12/01", "合計 ¥1,280"], has_cents=False).candidates == [1280]
