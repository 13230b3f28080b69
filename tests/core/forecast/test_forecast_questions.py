"""Questions about the days ahead, as they are read."""

from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest

from core.forecast.grammar.prices import read_price
from core.forecast.grammar.reading import read_question, read_scope
from db.ledger.accounts import Account, AccountKind
from db.ledger.books import Book
from db.pool import Stored

NOW = datetime(2031, 12, 17, 12, tzinfo=ZoneInfo("America/Chicago"))
KINDS = {"Checking": "bank", "Savings": "savings", "Amex": "card", "招行": "bank", "花呗": "card"}
ACCOUNTS = [Account(name, AccountKind(kind), "USD") for name, kind in KINDS.items()]
BOOK = Book(1, "USD", accounts=tuple(Stored(*each) for each in enumerate(ACCOUNTS, start=1)))

# Each is followed by what it asks, of what, by when, and of which account.
QUESTIONS = """
will i have enough for rent on the 1st | enough, rent, 01-01
Will I have enough money to pay the rent? | afford, the rent
do i have enuf for next months rent | enough, rent, 01-31
can i cover rent and the amex | enough, rent and the amex
is there enough in checking for rent | enough, rent, Checking
will checking cover rent | enough, rent, Checking
am i gonna be able to make rent | enough, rent
do you think i can afford rent this month | afford, rent, 12-31
can i afford 400 on the 20th | afford, 400, 12-20
can i aford a $400 bike next friday | afford, a $400 bike, 12-26
can we afford to spend 1,200 on a sofa from savings | afford, 1,200 on a sofa, Savings
could i afford a bike at 400 tomorrow | afford, a bike for 400, 12-18
can i afford 400 after rent | afford, 400, rent
how much will i have at the end of the month | left, 12-31
how much money will i have left by the end of january | left, 01-31
what will my checking balance be on jan 5 | left, 01-05, Checking
how much will be in savings in 2 weeks | left, 12-31, Savings
what does my balance look like next month | left, 01-31
how much is left after bills | left, bills
whats left after i pay rent | left, rent
after rent how much will i have | left, rent
how much will i have on payday | left, payday
will i make it to payday | lasts, payday
do i have enough to last til i get paid | lasts, payday
will my money last until the end of the month | lasts, 12-31
am i going to overdraft | lasts
when will i run out of money | lasts
will checking go negative next month | lasts, 01-31, Checking
whats my lowest balance next month | lowest, 01-31
how low will my balance get | lowest
what is the lowest point | lowest
show me my cash flow | show
balance forecast for next month | show, 01-31
月底还剩多少钱 | left, 12-31
到下個月底我還能剩多少錢？ | left, 01-31
招行月底还有多少钱 | left, 12-31, 招行
交完房租还剩多少 | left, 房租
发工资前还剩多少钱 | left, payday
两周后余额是多少 | left, 12-31
下个月房租够不够 | enough, 房租, 01-31
我的钱够交房租吗 | enough, 房租
招行的钱够不够还花呗 | enough, 花呗, 招行
1号有没有钱交房租 | afford, 房租, 01-01
20号花400够吗 | enough, 花400, 12-20
我买得起3000的手机吗 | afford, 3000的手机
房租付不付得起 | afford, 房租
钱能撑到月底吗 | lasts, 12-31
能不能撑到发工资 | lasts, payday
这个月会不会透支 | lasts, 12-31
我的钱还能撑多久 | lasts
余额最低是哪天 | lowest
预测一下余额 | show
"""
OTHER_TALK = """
how much can i spend per day
how much can i afford to spend
how much is left
how much is left this month
how much budget will i have left
how much do i have in checking
whats my checking balance
whats the forecast
whats the forecast for tomorrow
weather forecast
will it rain on friday
can i make it on friday
how much will rent be next month
how much did i have left at the end of last month
how much is left after yesterday
remind me to check if i have enough for rent
i cant afford rent
do i have enough milk
seat cover 40
rent 1850 on the 1st every month
这个月还剩多少钱
预算还剩多少
到月底还能花多少
月底预算还剩多少
离月底还有多少天
我还有多少钱
招行余额
招行余额5200
明天天气预测
买了400的手机
"""


def summary(question):
    when = question.when
    parts = [question.ask.name.lower(), question.what, when.period and f"{when.period.last:%m-%d}"]
    parts += [when.landmark, *(account.name for account in question.accounts)]
    return ", ".join(filter(None, parts))


@pytest.mark.parametrize("line", QUESTIONS.strip().splitlines())
def test_a_question_is_read(line):
    text, expected = line.split(" | ")
    assert summary(read_question(text, NOW, BOOK)) == expected


@pytest.mark.parametrize("text", OTHER_TALK.strip().splitlines())
def test_other_talk_is_left_alone(text):
    assert read_question(text, NOW, BOOK) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "show"),
        ("checking until March 31", "show, 03-31, Checking"),
        ("for savings", "show, Savings"),
        ("招行 3月底", "show, 03-31, 招行"),
        ("3 months", "show, 03-16"),
        ("london", None),
    ],
)
def test_what_follows_the_command(text, expected):
    question = read_scope(text, NOW, BOOK)
    assert (question and summary(question)) == expected


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("400", "400"),
        ("12.50", "12.50"),
        ("a $30 haircut", "30"),
        ("a haircut for 30", "30"),
        ("an iphone 17 for 1.2k", "1200"),
        ("2 tickets for 180", "180"),
        ("一个三千的手机", "3000"),
        ("花40", "40"),
        ("2 tickets", None),
        ("an iphone 17", None),
        ("a ps5", None),
        ("400 or 500", None),
    ],
)
def test_a_price_is_told_from_other_figures(text, amount):
    price = read_price(text, "USD")
    assert (price and price.readings[0].amount) == (amount and Decimal(amount))
