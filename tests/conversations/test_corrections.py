"""Replies to cards, and edits of the messages that made them."""

import pytest

from tests.support.model import calls, fails, says


@pytest.mark.parametrize(
    ("reply", "field", "stored"),
    [
        ("53", "amount", "53.00"),
        ("that was groceries", "category", "groceries"),
        ("USD", "currency", "USD"),
        ("yesterday", "date", "2025-12-16"),
        ("that was income", "kind", "income"),
    ],
)
async def test_a_reply_to_an_old_card_changes_that_entry(ada, reply, field, stored):
    ada.clock = "2025-12-17T12:00"
    old = await ada.book("lunch 35")
    await ada.book("taxi 9")
    await ada.tap(await ada.say(reply, reply_to=old), "Confirm")
    assert ("lunch", stored) in await ada.entries("note", field)
    assert len(await ada.entries()) == 2


async def test_editing_a_message_replaces_its_waiting_card(ada):
    first = await ada.say("lunch 35")
    second = await ada.edit(ada.last_sent, "lunch 53")
    assert not first.buttons
    await ada.tap(second, "Confirm")
    assert await ada.entries() == ["53.00"]


async def test_editing_twice_corrects_the_saved_entry_once(ada):
    await ada.book("lunch 35")
    message = ada.last_sent
    [entry_id] = await ada.entries("id")
    await ada.edit(message, "lunch 50")
    card = await ada.edit(message, "dinner 53")
    assert await ada.entries() == ["35.00"]
    await ada.tap(card, "Confirm")
    assert await ada.entries("id", "note", "amount") == [(entry_id, "dinner", "53.00")]
    assert not any("Confirm" in shown.buttons for shown in ada.screen)


async def test_an_edit_can_drop_keep_and_add_rows(ada):
    await ada.book("coffee 3, lunch 12, taxi 9")
    message = ada.last_sent
    await ada.tap(await ada.edit(message, "lunch 12, taxi 19"), "Confirm")
    assert await ada.entries("note", "amount") == [("lunch", "12.00"), ("taxi", "19.00")]
    await ada.tap(await ada.edit(message, "lunch 12, taxi 19, tea 2"), "Confirm")
    await ada.tap(await ada.edit(message, "lunch 12, taxi 19, tea 4"), "Confirm")
    assert await ada.entries() == ["12.00", "19.00", "4.00"]


async def test_an_edit_that_changes_no_words_is_ignored(ada):
    await ada.book("lunch 35")
    message = ada.last_sent
    await ada.book("40")
    shown = len(ada.screen)
    await ada.edit(message, "lunch 35")
    assert len(ada.screen) == shown


async def test_an_edit_that_is_not_understood_loses_nothing(ada):
    await ada.book("lunch 35")
    assert "nothing changed" in (await ada.edit(ada.last_sent, "hmm, what?")).text
    assert await ada.entries() == ["35.00"]


async def test_editing_a_message_corrects_its_reminder(ada):
    await ada.say("remind me tomorrow at 8am to run", at="2031-03-12T12:00")
    await ada.edit(ada.last_sent, "remind me tomorrow at 9am to swim")
    assert await ada.reminders() == [("swim", "2031-03-13T09:00:00+01:00")]


async def test_editing_a_message_that_the_agent_booked(agent_bot, model):
    ada = await agent_bot.member()
    model.will(calls("ledger_insert", entries=[{"amount": "30", "note": "dinner"}]))
    await ada.book("Could you note what I owe for that dinner? It's thirty.")
    model.will(calls("ledger_insert", entries=[{"amount": "40", "note": "dinner"}]), says("Sure."))
    card = await ada.edit(ada.last_sent, "Could you note what I owe for that dinner? It's forty.")
    await ada.tap(card, "Confirm")
    assert await ada.entries() == ["40.00"]


async def test_a_misread_message_can_be_handed_to_the_agent(agent_bot, model):
    ada = await agent_bot.member()
    card = await ada.say("coffee 4")
    model.will(says("Four coffees it is."))
    await ada.tap(card, "Not an entry? Ask the assistant")
    assert model.requests[0]["messages"][-1]["content"].endswith("coffee 4")
    assert ada.screen[-1].text == "Four coffees it is."
    assert card.text.startswith("Cancelled")


async def test_words_from_the_users_own_history_are_a_sign_of_spending(agent_bot, model):
    ada = await agent_bot.member()
    await ada.book("widget €5")
    assert "Confirm" in (await ada.say("widget 6")).buttons
    assert not model.requests


async def test_an_entry_can_be_deleted_from_the_ledger(ada):
    await ada.book("coffee 3, lunch 12")
    shown = await ada.tap(await ada.say("/ledger coffee"), "1")
    await ada.tap(await ada.tap(shown, "Delete"), "Confirm")
    assert await ada.entries("note") == ["lunch"]


async def test_mending_a_typo_keeps_what_was_corrected_on_the_card(ada):
    card = await ada.say("remind me tomorrow at 8 to cal Mum", at="2031-03-12T12:00")
    await ada.tap(card, "20:00 instead")
    await ada.edit(ada.last_sent, "remind me tomorrow at 8 to call Mum")
    assert await ada.reminders() == [("call Mum", "2031-03-13T20:00:00+01:00")]

    ada.clock = "2025-12-17T12:00"
    await ada.say("lunch 35")
    message = ada.last_sent
    await ada.book("that was yesterday")
    await ada.tap(await ada.edit(message, "lunch 53"), "Confirm")
    assert await ada.entries("amount", "date") == [("53.00", "2025-12-16")]


async def test_an_edit_into_the_past_is_asked_about(ada):
    await ada.say("remind me in 30 years to call", at="2025-01-01T12:00")
    assert "has passed" in (await ada.edit(ada.last_sent, "remind me in 1 hour to call")).text


async def test_an_edit_does_not_run_undo_again(ada):
    for text in ("lunch 1", "lunch 2"):
        await ada.book(text)
    await ada.say("/undo")
    await ada.edit(ada.last_sent, "/undo")
    assert await ada.entries() == ["1.00"]


async def test_try_again_does_not_run_a_message_that_was_edited_since(agent_bot, model):
    ada = await agent_bot.member()
    model.will(fails(401))
    failure = await ada.say("Could you see to the plants?")
    await ada.edit(ada.last_sent, "remind me in 1 hour to water the plants")
    await ada.tap(failure, "Try again")
    assert len(model.requests) == len(await ada.reminders()) == 1


async def test_the_agents_redraft_replaces_the_card_that_was_replied_to(agent_bot, model):
    ada = await agent_bot.member()
    first = await ada.say("dinner €30")
    model.will(calls("ledger_insert", entries=[{"amount": "35", "note": "dinner"}]))
    second = await ada.say("I forgot the tip, could you add five?", reply_to=first)
    assert "€30.00 dinner" in model.last_prompt
    assert (bool(first.buttons), "Confirm" in second.buttons) == (False, True)
