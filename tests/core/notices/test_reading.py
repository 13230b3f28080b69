from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.base.money import Money
from core.dates.order import order_for_currency
from core.notices.messages import read_notices
from core.notices.notice import News, Notice
from core.notices.reading import Reader

TODAY = date(2026, 12, 22)
LINES = Path(__file__).with_name("notices.txt").read_text(encoding="utf-8").splitlines()[1:]
CASES = [line.replace("¶", "\n").split(" | ") for line in LINES]


def read(text, home="USD", *, is_forwarded=False):
    reader = Reader(home, TODAY, order_for_currency(home))
    return read_notices(text, reader, is_forwarded=is_forwarded)


def gist(notice):
    if notice.news in (News.PAYMENT, News.DUE):
        return ",".join(notice.kinds) or "due", notice.money
    return notice.news, None


def expected(label):
    what, *money = label.split()
    return what, Money(Decimal(money[0]), money[1]) if money else None


@pytest.mark.parametrize(("home", "label", "text"), CASES)
def test_a_notice_reads_alike_pasted_and_forwarded(home, label, text):
    assert [gist(notice) for notice in read(text, home)] == [expected(label)]
    assert read(text, home, is_forwarded=True) == read(text, home)


@pytest.mark.parametrize("home", ["USD", "INR", "CNY"])
@pytest.mark.parametrize("gap", ["\n\n", "\n"])
def test_payments_pasted_together_read_as_they_do_apart(home, gap):
    texts = [text for at, label, text in CASES if at == home and label[-1].isupper()]
    texts = [text for text in texts if gap == "\n\n" or "\n" not in text]
    for pair in zip(texts, texts[2:], strict=False):
        apart = [gist(notice) for text in pair for notice in read(text, home)]
        assert [gist(notice) for notice in read(gap.join(pair), home)] == apart, pair


@pytest.mark.parametrize(
    "text",
    [
        "coffee 4.50",
        "paid $45.00 at Target with card ending 1234",
        "spent USD 12.50 on lunch 2026-12-16 12:30",
        "salary credited 3000",
        "rent 900 debited today",
        "got a refund of $20.00 from amazon",
        "payment of 300 to the plumber",
        "atm withdrawal 200",
        "transfer 500 to savings acct",
        "dear evan hansen tickets 120.00",
        "my card ending 1234 was charged $50.00 twice, what do I do?",
        "how much has been debited from a/c 1234 since 12/01/2026",
        "remind me that your payment of $50.00 is due on 12/28/2026",
        "electric bill of $84.20 is due on 12/28/2026",
        "remember the door code is 4821",
        "the gate code is 4821",
        "the alarm security code is 4821",
        "Current balance is $4,200.00",
        "Electric bill of $84.20 is due on 12/28/2026",
        "Salary credited to bank 3000",
        "Payment of $300.00 to the plumber",
        "信用卡扣款35元",
        "what is an otp",
        "you sent the wrong amount, it was $12.50",
        "you made a mistake, lunch was 14.20",
        "the 12.50 lunch has been refunded",
        "thank you for the 3 reminders",
        "tic tac 1200",
        "checking balance is $4,200.00",
        "午饭35",
        "12月14日消费35.00元",
        "工资入账8000.00元",
        "尾号1234的卡还款2000",
        "本次打车23.50元",
        "您好，午饭花了35.00元",
        "提醒我12月28日还尾号9012的信用卡3200.00元",
        "记住我的卡尾号3321",
        "尾号3321的卡这个月消费了多少",
        "【待办】12月20日交电费200元",
        "收到通知明天10:00交班费50元",
        "取件码482913",
    ],
)
def test_a_persons_own_words_are_no_notice(text):
    assert read(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "lunch 12",
        "Dear all, the meeting has been moved to 14:30 on 12/18/2026",
        "you paid $20.00 last time so I'll get this one",
        "Your order 44120981 has been shipped and will be delivered on Dec 18",
        "Your flight LH 441 has been cancelled. Call 800 555 0100",
        "【快递】您的包裹已到驿站，取件码4829，请于12月20日前领取",
        "各位家长，明天10:00开家长会，活动在3楼",
    ],
)
def test_other_forwarded_messages_are_no_notice(text):
    assert read(text, is_forwarded=True) == []


def test_a_payments_details():
    text = "Larkbank: $8.40 debited from a/c XX4410 at Bean There on 12/14/26. Avl Bal $91.60"
    [notice] = read(text)
    assert (notice.merchant, notice.day) == ("Bean There", date(2026, 12, 14))
    assert (notice.last_digits, notice.sender) == ("4410", "Larkbank")
    assert notice.balance == Money(Decimal("91.60"), "USD")


@pytest.mark.parametrize(
    ("ending", "balance"),
    [
        ("Available credit: $900.00", None),
        ("Avl Lmt $900.00", None),
        ("Credit card balance: $900.00", None),
        ("It has a -$15.01 bal", "-15.01"),
        ("Bal 15.01 DR", "-15.01"),
        ("Bal: $0.00", "0"),
    ],
)
def test_credit_left_is_no_balance(ending, balance):
    [notice] = read(f"Larkbank: $8.40 was charged to your card XX4410. {ending}")
    assert notice.money.amount == Decimal("8.40")
    assert notice.balance == (balance and Money(Decimal(balance), "USD"))


@pytest.mark.parametrize(
    ("home", "written", "day"),
    [
        ("USD", "05/06/26", "2026-05-06"),
        ("INR", "05/06/26", "2026-06-05"),
        ("USD", "21/06/2026", "2026-06-21"),
        ("INR", "26-12-21 10:11", "2026-12-21"),
        ("INR", "17.01.2617:39", "2026-01-17"),
        ("INR", "23Aug26", "2026-08-23"),
        ("INR", "14 Dec 10:11", "2026-12-14"),
        ("USD", "December 30", "2025-12-30"),
        ("CNY", "30日10时11分", "2026-11-30"),
        ("USD", "Feb 30, 2026", None),
    ],
)
def test_the_day_of_a_payment(home, written, day):
    [notice] = read(f"Your a/c XX4410 was debited {home} 8.40 on {written}. Due by 12/01/26", home)
    assert notice.day == (day and date.fromisoformat(day))


@pytest.mark.parametrize(
    ("text", "merchant"),
    [
        ("You paid Sam Ortiz $30.00. Your new balance is $12.50.", "Sam Ortiz"),
        ("Dana Reyes sent you $25.00 with QuickPay. Reply STOP to cancel.", "Dana Reyes"),
        ("A/c X4410 DEBIT:$9.75 TIFFIN BOX Bal:$12.67", "TIFFIN BOX"),
        ("Acct XX471 debited for $4.00 on 14-Dec-26; BOOK NOOK credited.", "BOOK NOOK"),
        ("Dr $5.00 from A/c X4541\nUPI/DR/424941009999/TEA STALL/Y", "TEA STALL"),
        ("Card XX9034 spent $10.80 on 14-Dec-26 on CLOUDHOST. Avl Limit: $450.00", "CLOUDHOST"),
        ("Your a/c XX4410 was debited $8.40. Call 18001234 to Report Fraud", None),
        ("您尾号3321卡12月14日在老街面馆消费38.00元", "老街面馆"),
        ("Lark CU: Direct deposit of $90.00 from ACME LTD posted to acct x8830.", "ACME LTD"),
        ("Acct: **5521\nAmt: $12.00 DR\nDesc: POS PURCHASE BOOK NOOK\nBal: $8.12", "BOOK NOOK"),
        ("支付凭证\n付款金额 ¥23.50\n收款方 老街面馆\n交易状态 支付成功", "老街面馆"),
        ("您尾号3321卡12月14日收到小林水果退款45.90元", "小林水果"),
        ("你的信用卡(尾數3321)於12月14日在街角咖啡簽賬港幣32.40元。", "街角咖啡"),
        ("您账户3321于12月14日在【支付宝-小林水果】发生快捷支付扣款，人民币59.00", "小林水果"),
        ("尾号3321卡12月14日12:05支出(消费财付通-街角咖啡)18元", "街角咖啡"),
    ],
)
def test_the_other_party(text, merchant):
    assert [notice.merchant for notice in read(text)] == [merchant]


def test_notices_of_several_lines_are_cut_where_each_opens():
    text = "Debit\nAmt:NGN400.00\nAcc:146***325\nCredit\nAmt:NGN900.00\nAcc:146***325"
    assert list(map(gist, read(text, "NGN"))) == [
        expected("expense 400 NGN"),
        expected("income 900 NGN"),
    ]


def test_nothing_is_known_of_a_code_but_that_it_is_one():
    paid = "Your a/c XX4410 was debited $8.40 on 12/14/26."
    code = "Your OTP is 482913. It is for a purchase of $20.00 at SHOE BARN."
    assert read(f"{paid}\n{code}") == [*read(paid), Notice(News.CODE)]
    assert read(f"what should I do with this? {code}") == [Notice(News.CODE)]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(" ".join(text for *_, text in CASES).split(" ")), max_size=30))
def test_any_jumble_of_notices_is_read_without_failing(words):
    for notice in read(" ".join(words), is_forwarded=True):
        assert notice.news is not News.PAYMENT or (notice.money.amount > 0 and notice.kinds)


@pytest.mark.parametrize(
    ("ending", "merchant"),
    [
        ("商户老街面馆", "老街面馆"),
        ("交易商户为老街面馆。", "老街面馆"),
        ("商户名称 老街面馆，余额100.00元", "老街面馆"),
        ("商户单号A1024", None),
    ],
)
def test_a_chinese_merchant_needs_no_colon(ending, merchant):
    [notice] = read(f"【江海银行】您尾号7788账户12月14日消费人民币36.00元，{ending}", "CNY")
    assert notice.merchant == merchant
