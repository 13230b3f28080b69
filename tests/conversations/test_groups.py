"""A group's book: who may use it, and what Daybook keeps out of."""

import json
import re
from datetime import UTC, datetime

from bot.telegram.pacing import GroupQuota
from core.reminders.firing import Wake, fire_due
from db.ledger import book_members
from tests.support.stored import rows_by_table
from tests.support.telegram import BOT, ApiError, chat_of


async def test_a_wallet_is_shared_and_cards_are_their_authors(bot, ada):
    await ada.book("therapy 83")
    host, bob = await bot.shared_book("wallet", ada, "Bob")
    await host.say("/budget groceries 400")
    await host.say("/spent groceries 60")
    card = await bob.say("/spent@daybook_bot groceries 45")
    assert "295" in card.text
    assert card.text.endswith("By Bob")
    await host.tap(card, "Undo")
    assert host.toast == "That card is someone else's."
    waiting = await host.say("paid €42 for petrol")
    await bob.say("yes")
    assert await bob.entries() == ["60.00", "45.00"]
    await host.tap(waiting, "Confirm")
    await bob.say("/undo")
    assert await bob.entries() == ["60.00", "42.00"]
    assert await ada.entries() == ["83.00"]


async def test_a_wallet_has_bills_and_answers_by_member(bot, ada):
    host, bob = await bot.shared_book("wallet", ada, "Bob")
    for text in ("/spent taxi 30, Ada paid", "/spent bread 4", "/spent rent 900 every month"):
        bob.post(text=text)
    export = await host.export()
    assert [(e["amount"], e["member"]) for e in export["entries"]] == [
        ("30.00", "Ada"),
        ("4.00", "Bob"),
    ]
    assert [each["bill"]["amount"] for each in export["reminders"]] == ["900.00"]
    assert (await host.say("/ask what did Bob spend")).text.startswith("€4.00 spent")
    assert "Ada €30.00 · 88%\nBob €4.00" in (await bob.say("/ask spending by member")).text


async def test_a_change_to_anothers_entry_names_both_and_is_shown_to_all(bot, ada):
    host, bob = await bot.shared_book("wallet", ada, "Bob")
    card = await bob.say("/spent bread 4")
    correction = await host.say("5", reply_to=card)
    await host.tap(correction, "Confirm")
    assert correction.text.endswith("By Ada · Bob's entry")
    await ada.tap(await ada.say("/books"), "Write to Our place")
    await ada.book("delete bread")
    assert "€5.00 bread" in (await bob.sees("Ada changed someone else's entry")).text
    assert await bob.entries() == []


async def test_a_reply_or_an_edit_changes_who_paid(bot, ada):
    host, cat = await bot.shared_book("wallet", ada, "Cat")
    await host.say("/spent taxi 30, Cat paid")
    await host.tap(await host.edit(host.last_sent, "/spent taxi 30"), "Confirm")
    assert await host.entries("member") == ["Ada"]
    card = await host.say("/spent bread 4")
    claim = await cat.say("that was 5, I paid", reply_to=card)
    await cat.tap(claim, "Confirm")
    assert "Paid by Cat" in claim.text
    assert claim.text.endswith("By Cat · Ada's entry")
    assert await host.entries("amount", "member") == [("30.00", "Ada"), ("5.00", "Cat")]


async def test_only_members_act_and_only_on_that_book(bot, ada, mei):
    private = await mei.say("咖啡18")
    host, bob, her = await bot.shared_book("wallet", ada, "Bob", mei)
    waiting, outsider = await bob.say("paid €9 for soap"), bot.stranger().within(host.chat)
    for text in ("/spent pizza 20", "/export json"):
        assert (await outsider.say(text)).text == "Join this group's book first: /join"
    await outsider.tap(waiting, "Confirm")
    await her.tap(waiting, data=private.buttons["确认"])
    await mei.tap(private, data=waiting.buttons["Confirm"])
    await host.send(left_chat_member=bob.account)
    await bob.tap(waiting, "Confirm")
    assert (await host.entries(), await mei.entries()) == ([], [])


async def test_talk_gets_no_answer_and_an_ok_after_it_confirms_nothing(bot, ada):
    host, bob = await bot.shared_book("wallet", ada, "Bob")
    card = await host.say("paid €42 for petrol")
    shown = len(host.screen)
    for text in ("dinner at 8?", "room 214", "/start@other_bot", "/roll", "paid Ada €20"):
        bob.post(text=text)
    host.post(text="ok")
    bob.post(text="wow, pricey", reply_to=card)
    bob.post(dice={"emoji": "🎲", "value": 3}, reply_to=card)
    bob.post(photo=bob.photo(b"a sunset"))
    for person in (bob, ada):
        await person.send(pinned_message=card.wire())
    assert (len(host.screen), ada.screen) == (shown, [])
    assert await host.entries() == []


async def test_answers_and_reminders_keep_to_their_topic(world):
    due = datetime(2031, 3, 13, 12, tzinfo=UTC)
    async with world.running():
        ada = await world.member()
        ada.clock = "2031-03-12T12:00"
        [host] = await world.shared_book("wallet", ada)
        for person, text in ((host, "/remind"), (ada, "remind me")):
            in_topic = {"message_thread_id": 7, "is_topic_message": True}
            assert (await person.say(f"{text} tomorrow 9am to pack", **in_topic)).topic == 7
        assert (await host.say("/list", message_thread_id=8)).topic is None  # a chain of replies
        await fire_due(world.db, Wake(due, due), terminal=False)
        assert [(await person.sees("⏰ pack")).topic for person in (host, ada)] == [7, 7]


async def test_the_book_outlasts_a_removal_and_a_new_chat_id(bot, ada):
    def set_status(old, new):
        was, now = ({"status": status, "user": BOT} for status in (old, new))
        change = {"chat": chat_of(host.chat), "from": host.account, "date": 1}
        bot.telegram.push(my_chat_member=change | {"old_chat_member": was, "new_chat_member": now})

    [host] = await bot.shared_book("wallet", ada)
    bot.telegram.errors[host.chat].append(ApiError(403, "Forbidden: bot was kicked"))
    await host.say("/spent taxi 30")
    set_status("member", "left")
    set_status("left", "member")
    await host.sees("Good to be back")
    [moved] = bot.group(ada)
    await host.send(migrate_to_chat_id=moved.chat)
    assert await moved.entries() == ["30.00"]
    await moved.say("/undo")
    assert await moved.entries() == []


async def test_strangers_and_anonymous_admins_each_get_one_line(bot, ada):
    [eve] = bot.group(bot.stranger())
    for text in ("/start", "/spent pizza 20", "hello"):
        eve.post(text=text)
    await eve.sees("This Daybook is private")
    [host] = await bot.shared_book("wallet", ada)
    host.post(text="/spent tea 3", sender_chat=chat_of(host.chat))
    await host.sees("Please send that as yourself")
    assert (await host.entries(), len(eve.screen)) == ([], 1)
    assert await rows_by_table(bot.db, eve.chat) == {}


def test_a_group_gets_twenty_messages_in_any_minute():
    now = 0
    quota = GroupQuota(lambda: now)
    assert [quota.take(-1) for _ in range(21)] == [0] * 20 + [60]
    assert (quota.take(-2), quota.take(1)) == (0, 0)
    now = 60
    assert quota.take(-1) == 0


async def test_whoever_is_forgotten_changes_nobody_elses_figures(bot, ada):
    async def standings():
        return {each["person"]: each["amount"] for each in (await host.export())["balances"]}

    host, bob = await bot.shared_book("split", ada, "Bob")
    bob.post(text="/spent cabin 300")
    bob.post(text="/leave")
    assert await standings() == {"Bob": "150.00", "Ada": "-150.00"}
    await bob.tap(await bob.say("/forgetme"), "Confirm: forget me")
    assert await standings() == {"Former member": "150.00", "Ada": "-150.00"}
    assert b"Bob" not in host.screen[-1].file
    assert "users" not in await rows_by_table(bot.db, bob.id)


async def test_only_the_owner_closes_and_erases(bot, ada):
    host, bob = await bot.shared_book("wallet", ada, "Bob")
    await bob.say("/spent bread 4")
    page = await bob.say("/books")
    book_id, erase = page.buttons["Export"].partition(":")[2], page.buttons["Erase…"]
    await bob.tap(page, "Close the book")
    assert bob.toast.startswith("Only the book's owner")
    await host.tap(page, "Close the book")
    assert (await bob.say("/spent tea 3")).text.startswith("This book is closed")
    assert await bob.entries() == ["4.00"]
    await host.tap(page, data=erase)
    await bob.tap(page, "Confirm erasing")
    assert "entries" in await rows_by_table(bot.db, book_id)
    await host.tap(page, "Confirm erasing")
    assert await rows_by_table(bot.db, book_id) == {}


async def test_a_full_book_says_so(bot, ada, monkeypatch):
    monkeypatch.setattr("core.sharing.membership.MOST_MEMBERS", 2)
    *_, cat = await bot.shared_book("wallet", ada, "Bob", "Cat")
    assert cat.screen[-1].text == "A book can have 2 members, and this one is full."


async def test_one_book_too_many_is_refused_at_every_door(bot, ada, monkeypatch):
    monkeypatch.setattr("core.sharing.membership.MOST_BOOKS", 1)
    ben = await bot.member(name="Ben")
    await ada.say("/share")
    start = await ben.share()
    for text in ("/share Allotment", start):
        assert (await ada.say(text)).text.startswith("You can be in 1 shared books")
    [there] = bot.group(ada)
    await there.tap(await there.say("/start"), "One wallet")
    assert (await there.say("/ledger")).text.startswith("This group has no book")
    assert len(await book_members.books_of(bot.db, ada.id)) == 1


async def test_a_link_shares_one_book_once_and_nothing_personal(bot, ada):
    ben, late = await bot.member("Europe/London", "GBP", name="Ben"), await bot.member()
    start = await ada.share()
    await ben.tap(await ben.say(start), "Write to Household")
    assert (await late.say(start)).text.startswith("That link has been used")
    assert (await ben.book("milk 3")).text.endswith("📒 Household")
    assert (await ben.book("haircut 20 to personal")).text.endswith("📒 Personal")
    ben.post(text="remember that I hide the chocolate")
    ben.post(text="remind me tomorrow at 9am to buy a ring")
    await ada.book("bread 2 to the household")
    waiting = await ben.say("jam 5")

    page = await ada.tap(await ada.say("/books"), "About Household")
    file = (await ada.tap(page, "Export")).file
    rows = [(e["note"], e["currency"], e["member"]) for e in json.loads(file)["entries"]]
    assert sorted(rows) == [("bread", "EUR", "Ada"), ("milk", "EUR", "Ben")]
    assert not re.search(rb"haircut|chocolate|a ring", file)
    assert (await ada.entries(), await ben.entries("amount", "currency")) == (
        [],
        [("20.00", "GBP")],
    )
    own = await ben.tap(await ben.say("/forgetme"), "Export my data")
    assert [entry["note"] for entry in json.loads(own.file)["entries"]] == ["haircut"]

    await ada.tap(page, "Remove Ben")
    await ben.tap(waiting, "Confirm")
    assert not await bot.db.fetchval("SELECT true FROM entries WHERE note = 'jam'")
