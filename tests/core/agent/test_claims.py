import pytest

from core.agent.claims import claims_in


@pytest.mark.parametrize(
    "answer",
    [
        "Done, I've recorded that expense.",
        "Got it! Reminder set for 9 tomorrow.",
        "**Saved.**",
        "Saved it, anything else?",
        "Logged €4.50 for coffee",
        "Your reminder has been successfully deleted.",
        "Your budget is now set to €400.",
        "Sure. I’ll remind you at 8.",
        "I'll remember that.",
        "Successfully saved your expense.",
        "Your expense was saved.",
        "好的，已记账。",
        "已为你创建提醒。",
        "提醒已创建。",
        "记账成功",
        "好的，明天8点提醒你。",
        "已经帮你设置好明天的提醒",
        "记住了，还有别的吗？",
        "我会在明早八点提醒你。",
    ],
)
def test_a_claim(answer):
    assert any(claims_in(answer))


@pytest.mark.parametrize(
    "answer",
    [
        "Your rent reminder is set for Friday.",
        "You saved €40 against last month.",
        "Nothing has been saved yet.",
        "I haven't added it. What was the amount?",
        "I'll remind you if you tell me when.",
        "Have I set that right?",
        "你有一个已设置的提醒：周五交房租。",
        "No expenses have been recorded this month.",
        "I removed the typos from your paragraph.",
        "I've created a packing list for you:",
        "Tell me the time and I will remind you.",
        "The flight has been cancelled.",
        "本月已记录 12 笔支出",
        "你已设置 3 个提醒",
        "航班已取消",
        "请告诉我时间，我会准时提醒你",
        "我记得你对花生过敏。",
        "如果你告诉我时间，我会按时提醒你。",
    ],
)
def test_no_claim(answer):
    assert not any(claims_in(answer))


def test_a_promise_about_a_reminder_that_was_just_read_is_no_claim():
    assert not any(claims_in("I'll remind you on Friday.", has_looked_up=True))
