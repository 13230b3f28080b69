from datetime import datetime, timedelta

NOON = "2031-03-12T12:00"


async def test_a_reminder_comes_word_for_word_and_never_early(ada):
    card = await ada.say("remind me in 2 seconds to check <the> *oven*")
    due = ada.last_sent["date"] + 2
    assert card.text.startswith("⏰ Set: check <the> *oven*")
    reminder = await ada.sees("⏰ check")
    assert reminder.text == "⏰ check <the> *oven*"
    assert reminder.changed_at >= due
    assert await ada.reminders() == []


async def test_a_reminder_in_chinese(mei):
    card = await mei.say("明天下午三点提醒我开会", at=NOON)
    assert card.text == "⏰ 已设置：开会\n明天 3月13日 周四 15:00"
    assert await mei.reminders() == [("开会", "2031-03-13T15:00:00+08:00")]


async def test_a_message_that_waited_means_what_it_meant_when_sent(ada):
    sent = datetime.now(ada.zone) - timedelta(hours=1)
    await ada.say("remind me in 10 minutes to stretch", at=sent.replace(tzinfo=None).isoformat())
    assert f"{sent + timedelta(minutes=10):%H:%M}" in (await ada.sees("Late: due")).text


async def test_undo_takes_a_reminder_back(ada):
    await ada.tap(await ada.say("remind me in 10 minutes to stretch"), "Undo")
    assert await ada.reminders() == []


async def test_edit_moves_a_reminder(ada):
    ada.clock = NOON
    card = await ada.say("remind me in 10 minutes to stretch")
    await ada.tap(card, "Edit")
    await ada.tap(card, "Time")
    await ada.say("tomorrow at 8am")
    assert await ada.reminders() == [("stretch", "2031-03-13T08:00:00+01:00")]
