"""Seeded random bookkeeping, through the whole bot."""

import random
import re
from decimal import Decimal

import pytest

PHRASES = ("lunch {}", "taxi {}", "shoes {}", "refund {} for the shoes", "salary {}")


async def random_change(person, chance):
    amount = f"{chance.choice('€€$')}{Decimal(chance.randint(1, 50_000)).scaleb(-2)}"
    listing = await person.say("/ledger")
    rows = [label for label in listing.buttons if label.isdigit()]
    if not rows or chance.random() < 0.6:
        await person.book(chance.choice(PHRASES).format(amount))
        return
    shown = await person.tap(listing, chance.choice(rows))
    if chance.random() < 0.3:
        card = await person.tap(shown, "Delete")
    else:
        card = await person.say(chance.choice([amount, "that was pets"]), reply_to=shown)
    if "Confirm" in card.buttons:
        await person.tap(card, "Confirm")
    else:  # it was under pets already
        await random_change(person, chance)


@pytest.mark.parametrize("seed", range(2))
async def test_totals_equal_their_rows_and_undo_restores_the_ledger(bot, ada, seed):
    chance, ada.clock = random.Random(seed), "2021-06-15T12:00"
    bot.rates.known["USD", "EUR", "2021-06-15"] = ("0.82347", "2021-06-15")
    fields = ("id", "kind", "amount", "currency", "category", "note", "purchase_id")
    states = []
    for _ in range(12):
        states.append(await ada.entries(*fields))
        await random_change(ada, chance)

    await ada.has_every_rate()
    signs = {"expense": 1, "refund": -1, "income": 0}
    rows = await ada.entries("kind", "home_amount")
    spent = sum(signs[kind] * Decimal(amount) for kind, amount in rows)
    totals, categories = (await ada.say("/report")).text.split("\n\n")
    assert figures_in(totals)[0] == sum(figures_in(categories)) == spent

    for state in reversed(states):
        await ada.say("/undo")
        assert await ada.entries(*fields) == state


def figures_in(text):
    return [Decimal(re.sub("[€,]", "", figure)) for figure in re.findall(r"-?€[\d,.]+", text)]
