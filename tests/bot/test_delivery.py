import asyncio
import itertools
import json
from datetime import timedelta

from bot.telegram.application import open_application
from db.chats import cards
from tests.support.servers import eventually
from tests.support.telegram import TOKEN, ApiError


async def test_a_429_is_waited_out_and_the_order_is_kept(bot, ada, mei):
    bot.telegram.errors[ada.id].append(ApiError(429, "Too Many Requests", retry_after=1))
    ada.post(text="coffee 1")
    ada.post(text="lunch 2")
    await mei.say("/help")
    await ada.settle()
    refused, first, second = bot.telegram.calls_of("sendMessage", ada.id)[-3:]
    assert first.at - refused.at >= 1
    assert "coffee" in first.parameters["text"]
    assert "lunch" in second.parameters["text"]


async def test_a_server_error_is_retried(bot, ada):
    bot.telegram.errors[ada.id].append(ApiError(502, "Bad Gateway"))
    assert "Confirm" in (await ada.say("coffee 1")).buttons


async def test_a_send_that_may_have_been_shown_goes_three_times_at_most(bot, ada):
    bot.telegram.drops[ada.id] = 99
    await ada.say("coffee 1")
    assert len(ada.screen) == 3


async def test_what_is_refused_for_good_is_told_once_and_holds_nothing_up(bot, ada, mei):
    bot.telegram.errors[mei.id].append(ApiError(413, "Request Entity Too Large"))
    assert "没能发出去" in (await mei.say("/export json")).text
    bot.telegram.errors[ada.id] += [ApiError(400, "Bad Request")] * 2
    await ada.say("/help")
    assert not ada.screen
    assert "Confirm" in (await ada.say("coffee 1")).buttons


async def test_a_formatted_paste_is_read_and_control_characters_are_dropped(ada):
    lunch = {"type": "paragraph", "text": [{"type": "bold", "text": "lun\x1bch\x07"}, " 12"]}
    blocks = [
        {"type": "list", "items": [{"label": "1.", "blocks": [lunch]}]},
        {"type": "table", "cells": [[{"text": "taxi"}, {"text": "30"}]]},
    ]
    await ada.tap(await ada.send(rich_message={"blocks": blocks}), "Confirm")
    assert await ada.entries("note", "amount") == [("lunch", "12.00"), ("taxi", "30.00")]


async def test_only_cards_with_no_buttons_left_are_pruned(world):
    async with world.running():
        ada = await world.member()
        saved, waiting = await ada.book("coffee 1"), await ada.say("lunch 2")
        await ada.tap(await ada.say("taxi 3"), "Cancel")
        await cards.prune(world.db, timedelta())
        for table in ("proposals", "sent_messages"):
            assert await world.db.fetchval(f"SELECT count(*) FROM {table}") == 2
        await ada.tap(saved, "Undo")
        await ada.tap(waiting, "Confirm")
        assert await ada.entries() == ["2.00"]


async def test_someone_who_blocked_the_bot_holds_nobody_up(bot, ada, mei):
    bot.telegram.errors[ada.id].append(ApiError(403, "Forbidden: bot was blocked by the user"))
    await ada.say("/help")
    assert "/ledger" in (await mei.say("/help")).text
    assert "Confirm" in (await ada.say("coffee 1")).buttons
    assert not any("/ledger" in message.text for message in ada.screen)


async def test_a_card_that_the_user_deleted_is_sent_afresh(ada):
    ada.screen.remove(await ada.say("coffee 1"))
    assert (await ada.say("yes")).text.startswith("✅ Saved")


async def test_link_previews_are_off(bot, ada):
    await ada.book("coffee 1")
    for method in ("sendMessage", "editMessageText"):
        for call in bot.telegram.calls_of(method, ada.id):
            assert json.loads(call.parameters["link_preview_options"]) == {"is_disabled": True}


async def test_sends_are_paced(world):
    async with world.running(DAYBOOK_SENDS_PER_SECOND="10"):
        people = list(itertools.islice(iter(world.newcomer, None), 8))
        for person in people:
            person.post(text="/start")
        for person in people:
            await person.settle()
    sends = world.telegram.calls_of("sendMessage")
    assert sends[-1].at - sends[0].at >= 0.5


async def test_a_reminder_that_met_a_block_comes_when_the_user_is_back(bot, ada):
    await ada.say("remind me in 2 seconds to stretch")
    bot.telegram.errors[ada.id].append(ApiError(403, "Forbidden: bot was blocked by the user"))
    await eventually(lambda: not bot.telegram.errors[ada.id])
    await ada.settle()
    await ada.say("/help")
    assert ada.screen[-2].text.startswith("⏰ stretch")


async def test_cancelled_requests_cost_no_connections(world):
    async with open_application(TOKEN, world.telegram.url) as application:
        for steps in range(1, 40):  # one for each point at which a request can be waiting
            typing = asyncio.create_task(application.bot.send_chat_action(1, "typing"))
            for _ in range(steps):
                await asyncio.sleep(0)
            typing.cancel()
            assert await application.bot.get_me()
