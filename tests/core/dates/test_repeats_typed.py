from datetime import datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import pytest

from core.dates.phrases import read_reminder, read_reminders, read_standing_order
from core.dates.recurrence import firings, is_standard, shortest_gap

NOW = datetime(2031, 3, 12, 10, tzinfo=ZoneInfo("America/Chicago"))  # a Wednesday


def coming(typed, most):
    when = typed.when
    moments = islice(firings(when.rule, when.at, NOW), most) if when.rule else [when.at]
    return [f"{at.astimezone(NOW.tzinfo):%m-%d %H:%M}" for at in moments]


@pytest.mark.parametrize(
    ("message", "first", "last", "count"),
    [
        ("remind me every hour today to run", "03-12 11:00", "03-12 23:00", 13),
        ("remind me every 30 minutes until 5pm to run", "03-12 10:30", "03-12 17:00", 14),
        ("remind me every hour tomorrow from 9 to 5 to run", "03-13 09:00", "03-13 17:00", 9),
        ("remind me every day next week at 8am to run", "03-17 08:00", "03-23 08:00", 7),
        ("remind me every monday in april to run", "04-07 09:00", "04-28 09:00", 4),
        ("remind me every day at 8 to run for 10 days", "03-13 08:00", "03-22 08:00", 10),
        ("remind me daily from march 20 to march 25 to run", "03-20 09:00", "03-25 09:00", 6),
        ("remind me tomorrow at 8am and 2pm to run", "03-13 08:00", "03-13 14:00", 2),
        ("remind me monday and tuesday at 9 to run", "03-17 09:00", "03-18 09:00", 2),
        ("remind me at 8pm for 5 days to run", "03-12 20:00", "03-16 20:00", 5),
        ("set a daily reminder at 9pm to run, 3 times", "03-12 21:00", "03-14 21:00", 3),
        ("连续7天晚上8点提醒我run", "03-12 20:00", "03-18 20:00", 7),
        ("每天晚上8点提醒我run，连续2天", "03-12 20:00", "03-13 20:00", 2),
        ("下周一和周三8点提醒我run", "03-17 08:00", "03-19 08:00", 2),
        ("这个月每天晚上9点提醒我run", "03-12 21:00", "03-31 21:00", 20),
    ],
)
def test_a_bounded_repeat_ends(message, first, last, count):
    typed = read_reminder(message, NOW)
    moments = coming(typed, 50)
    assert (typed.text, moments[0], moments[-1], len(moments)) == ("run", first, last, count)


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        ("at 8am and 8pm every day", "03-12 20:00, 03-13 08:00, 03-13 20:00"),
        ("daily at 8:30am and 9pm", "03-12 21:00, 03-13 08:30, 03-13 21:00"),
        ("twice a day", "03-12 21:00, 03-13 09:00, 03-13 21:00"),
        ("every 4 hours from 9 to 5", "03-12 13:00, 03-12 17:00, 03-13 09:00"),
        ("every day except friday at 7am", "03-13 07:00, 03-15 07:00, 03-16 07:00"),
        ("mon wed fri at 6pm", "03-12 18:00, 03-14 18:00, 03-17 18:00"),
        ("every third day at 6pm", "03-12 18:00, 03-15 18:00, 03-18 18:00"),
        # London's clocks change three weeks after Chicago's.
        ("every monday at 3pm london time", "03-17 10:00, 03-24 10:00, 03-31 09:00"),
        ("每天早上8点和晚上8点", "03-12 20:00, 03-13 08:00, 03-13 20:00"),
        ("每天8点和20点30", "03-12 20:30, 03-13 08:00, 03-13 20:30"),
        ("每天早上8点晚上9点", "03-12 21:00, 03-13 08:00, 03-13 21:00"),
        ("every hour from 7 to 9pm", "03-12 19:00, 03-12 20:00, 03-12 21:00"),
        ("on the 1st and 15th", "03-15 09:00, 04-01 09:00, 04-15 09:00"),
        ("下周开始每天早上7点", "03-17 07:00, 03-18 07:00, 03-19 07:00"),
        ("逢星期六朝早10點", "03-15 10:00, 03-22 10:00, 03-29 10:00"),
        ("in 20", "03-12 10:20"),
        ("415 tomorrow evening", "03-13 16:15"),
        ("this time next week", "03-19 10:00"),
        ("3 days from Friday", "03-17 09:00"),
        ("the day before Friday", "03-13 09:00"),
        ("tomoz at 3pm EST", "03-13 14:00"),
        ("明天这个时候", "03-13 10:00"),
        ("聽日下晝三點三個字", "03-13 15:15"),
        ("半個鐘後", "03-12 10:30"),
    ],
)
def test_reads_when(when, expected):
    message = f"rmd me {when} to run" if when.isascii() else f"{when}提我run"
    typed = read_reminder(message, NOW)
    assert (typed.text, ", ".join(coming(typed, 3))) == ("run", expected)


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ("remind me every friday to book a hotel for 2 days", "book a hotel for 2 days"),
        ("remind me tomorrow to book tgi fridays", "book tgi fridays"),
        ("remind me tomorrow to order next day delivery", "order next day delivery"),
        ("remind me to pay 415 tomorrow", "pay 415"),
        ("remind me at 5pm to buy milk and eggs", "buy milk and eggs"),
        ("明天提醒我给初三的孩子买书", "给初三的孩子买书"),
        ("每周五晚上8点提醒我看歌手3期", "看歌手3期"),
        ("今晚8点提醒我收拾行李，明天7点的飞机", "收拾行李，明天7点的飞机"),
    ],
)
def test_what_only_looks_like_a_time_stays_in_the_text(message, text):
    assert [typed.text for typed in read_reminders(message, NOW)] == [text]


@pytest.mark.parametrize(
    ("message", "first", "second"),
    [
        ("remind me tomorrow at 9 to eat and on Friday at 10 to run", "03-13 09:00", "03-14 10:00"),
        ("remind me to eat at 5 and run at 9pm", "03-12 17:00", "03-12 21:00"),
        ("remind me tomorrow at 8pm to eat, at 10 to run", "03-13 20:00", "03-13 22:00"),
        ("明早8点提醒我eat，下午3点提醒我run", "03-13 08:00", "03-13 15:00"),
    ],
)
def test_reads_two_reminders_in_one_message(message, first, second):
    read = [(typed.text, *coming(typed, 1)) for typed in read_reminders(message, NOW)]
    assert read == [("eat", first), ("run", second)]


@pytest.mark.parametrize(
    ("message", "text", "rule"),
    [
        ("spotify 11.99/mo", "spotify 11.99", "BYMONTHDAY=12"),
        ("icloud 2.99 monthly", "icloud 2.99", "BYMONTHDAY=12"),
        ("rent 1200 pcm", "rent 1200", "BYMONTHDAY=12"),
        ("couch 100 every month on the 2nd x6", "couch 100", "BYMONTHDAY=2;COUNT=6"),
        ("每月1号房租6500", "房租6500", "BYMONTHDAY=1"),
        ("laptop 250 on the 5th every month, 2 payments", "laptop 250", "BYMONTHDAY=5;COUNT=2"),
        ("每月5号车贷3200，共12期", "车贷3200", "BYMONTHDAY=5;COUNT=12"),
    ],
)
def test_reads_a_monthly_bill(message, text, rule):
    order = read_standing_order(message, NOW)
    assert (order.text, order.when.rule) == (text, f"FREQ=MONTHLY;{rule}")
    assert is_standard(order.when.rule)


@pytest.mark.parametrize("message", ["mondays lunch 14", "tgi fridays 45", "每日坚果25"])
def test_a_name_with_a_day_in_it_is_no_bill(message):
    assert read_standing_order(message, NOW) is None


def test_a_whole_price_is_not_taken_for_each_payment():
    assert read_standing_order("sofa 1200 in 12 payments every month", NOW) is None


@pytest.mark.parametrize("days_later", range(7))
def test_the_shortest_gap_is_the_same_from_any_day(days_later):
    start = NOW + timedelta(days=days_later)
    assert shortest_gap("FREQ=WEEKLY;BYDAY=MO,TU", start) == timedelta(days=1)


@pytest.mark.parametrize(
    ("message", "text", "first", "last"),
    [
        ("rent 900 every month starting 1 May 2033", "rent 900", "2033-05-01", None),
        ("rent 900 monthly from May 1, 2033", "rent 900", "2033-05-01", None),
        ("gym 30 on the 5th every month until June 2032", "gym 30", "2031-04-05", "2032-06-05"),
        (
            "rent 2030 on the 2nd every month until 3 May 2032",
            "rent 2030",
            "2031-04-02",
            "2032-05-02",
        ),
        ("rent every month starting 1 May 2033", "rent 2033", "2031-05-01", None),
    ],
)
def test_a_year_after_a_bills_date_is_its_year_if_it_has_an_amount(message, text, first, last):
    typed = read_standing_order(message, NOW)
    days = [f"{at:%F}" for at in islice(firings(typed.when.rule, typed.when.at, NOW), 40)]
    assert (typed.text, days[0], days[-1] if len(days) < 40 else None) == (text, first, last)
