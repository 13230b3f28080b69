from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from core.tags.summary import send_due
from core.turn.feature import Shift

NOON = "2031-12-17T12:00"


async def send_summaries_on_monday(bot):
    monday = datetime(2031, 12, 22, 9, tzinfo=UTC)
    shift = Shift(SimpleNamespace(pool=bot.db, clock=lambda: monday), monday, is_terminal=False)
    while await send_due(shift):
        pass


async def test_a_trip_tags_spending_in_its_currency_until_it_ends(ada):
    ada.clock = NOON
    await ada.book("flight 300 #mexico")
    card = await ada.say("/trip Mexico MXN")
    assert "Use Mexico City time" in card.buttons
    await ada.book("churros 85 on amex")
    await ada.book("salary 900")
    assert "Paid as €300.00 + MX$85.00" in (await ada.say("im back")).text
    await ada.book("coffee 4")
    assert await ada.entries("currency", "tags") == [
        ("EUR", ["mexico"]),
        ("MXN", ["mexico"]),
        ("EUR", []),
        ("EUR", []),
    ]
    cost = (await ada.say("what did the mexico trip cost")).text
    assert "Travel €300.00\nFood MX$85.00" in cost
    assert "1 entry" in (await ada.say("how much did i spend on amex")).text


async def test_a_trip_runs_out_by_itself_and_sends_one_summary(bot, mei):
    mei.clock = NOON
    await mei.say("我在东京玩到周日")
    await mei.book("拉面1200")
    await send_summaries_on_monday(bot)
    await mei.settle()
    [summary] = [message.text for message in mei.screen if "旅行结束" in message.text]
    assert "JP¥1,200" in summary
    mei.clock = "2031-12-22T12:00"
    await mei.book("午饭35")
    assert await mei.entries("currency", "tags") == [("JPY", ["东京"]), ("CNY", [])]


@pytest.mark.parametrize("is_forgotten", [False, True])
async def test_a_households_trip_outlasts_whoever_began_it(bot, ada, is_forgotten):
    ben = await bot.member(name="Ben")
    for person in (ada, ben):
        person.clock = NOON
    start = await ada.share()
    await ben.tap(await ben.say(start), "Write to Household")
    await ben.say("/trip Tokyo til sunday")
    page = await ada.tap(await ada.say("/books"), "About Household")
    if is_forgotten:
        await ben.tap(await ben.say("/forgetme"), "Confirm erasing")
    else:
        await ada.tap(page, "Remove Ben")
    await ada.tap(await ada.say("/books"), "Write to Household")
    await ada.book("ramen 1200")
    await send_summaries_on_monday(bot)
    await ada.settle()
    [summary] = [message.text for message in ada.screen if "Trip over: Tokyo" in message.text]
    assert "Paid as ¥1,200" in summary


async def test_the_agent_starts_a_trip_that_then_tags_its_entries(ann):
    ann.clock = NOON
    await ann.use("trip_start", name="Osaka", end="2031-12-20")
    await ann.use("ledger_insert", entries=[{"amount": "900", "note": "ramen"}])
    await ann.tap(ann.screen[-1], "Confirm")
    assert await ann.entries("currency", "tags") == [("JPY", ["osaka"])]
