"""Reading a question about the days ahead."""

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from core.base.text import HAN
from core.forecast.grammar.forms import CUES, FORMS, RESPELT, TOPICS, Ask
from core.forecast.grammar.times import When, split_when, tidied
from core.forecast.pots import IN_CREDIT
from core.ledger.account_finding import meant_by, opened_by
from core.ledger.mentions import Lead, Mention, find_mentions
from core.reminders.grammar.days import days_lasting, read_length
from core.words.forms import Wording
from db.ledger.accounts import AccountRef
from db.ledger.books import Book

_LONGEST = 160
_CUE, _TOPIC = re.compile(CUES), re.compile(f"{TOPICS}|{HAN.pattern}")
_WORD = re.compile(r"[^\s,]+")
_ASIDES = re.compile(
    r"^(?:(?:do you (?:think|know)|you think|tell me|check|see|i wonder|wondering|not sure|hmm+|um+"
    r"|yo|wait|quick question)(?: if| whether)?[ ,:]+"
    r"|我?想(?:知道|问一?下?)|你觉得|[看算][看算一]?下?(?!得))+"
    r"|(?:[ ,]+(?:or not|lol|tho|though|do you think|roughly|at this rate)|[呀啊呢哦啦])+$"
)
_ANY_ACCOUNT = re.compile(r"\b(?:in|from) (?:my|our|the) (?:bank(?: accounts?)?|accounts?)\b")
_OF_ONESELF = re.compile("^(?=能不能[撑撐熬坚堅用花])")  # elsewhere it is a courtesy: "could you"
_WITH_A_DAY = {Ask.LEFT_THEN: Ask.LEFT, Ask.LASTS_THEN: Ask.LASTS}


@dataclass(frozen=True)
class Question:
    ask: Ask
    when: When = field(default_factory=When)
    what: str = ""  # a bill's name, a price, or a thing and its price
    accounts: tuple[AccountRef, ...] = ()  # each that its words may mean


def read_question(text: str, now: datetime, book: Book) -> Question | None:
    if len(text) > _LONGEST:
        return None
    plain = _respelt(text)
    if not _CUE.search(plain):
        return None
    plain, accounts = _split_account(_ANY_ACCOUNT.sub("", _ASIDES.sub("", plain)), book)
    if not _TOPIC.search(plain):
        return None
    rest, when = split_when(tidied(plain), now)
    if when.period and when.period.last < now.date():
        return None
    for ask, forms in FORMS.items():
        found = forms.match(Wording(rest, rest))
        if found is not None and _has_its_day(ask, when, now):
            what = found["what"].plain if found else ""
            return Question(_WITH_A_DAY.get(ask, ask), when, what, accounts)
    return None


def read_scope(text: str, now: datetime, book: Book) -> Question | None:
    """What follows /forecast. None if anything but an account and a last day does."""
    if len(text) > _LONGEST:
        return None
    plain, accounts = _split_account(_respelt(text), book, has_a_verb=False)
    rest, when = split_when(tidied(plain), now)
    if length := read_length(rest):
        rest, when = "", When(days_lasting(length, now.date()))
    return None if rest not in ("", "for") else Question(Ask.SHOW, when, accounts=accounts)


def _respelt(text: str) -> str:
    plain = Wording.of(_OF_ONESELF.sub("我", text)).without_politeness().plain.replace("'", "")
    return _WORD.sub(lambda word: RESPELT.get(word[0], word[0]), plain)


def _has_its_day(ask: Ask, when: When, now: datetime) -> bool:
    if ask is Ask.LEFT_THEN:
        return when.looks_ahead(now.date())
    if ask is Ask.LASTS_THEN:  # "can I make it on Friday" is about a meeting
        period = when.period
        is_a_month_end = period is not None and (period.last + timedelta(days=1)).day == 1
        return bool(when.landmark) or is_a_month_end
    return True


def _split_account(
    text: str, book: Book, *, has_a_verb: bool = True
) -> tuple[str, tuple[AccountRef, ...]]:
    """A card is left in the text, since it is what would be paid."""
    for mention in find_mentions(text, book):
        is_bare = has_a_verb and mention.lead is Lead.NONE
        is_any_money = is_bare and mention.name == "cash"
        if not is_any_money and mention.lead is not Lead.INTO and (found := _meant(mention, book)):
            stand_in = "my account" if is_bare and not HAN.search(text) else " "
            return text[: mention.start] + stand_in + text[mention.end :], found
    return text, ()


def _meant(mention: Mention, book: Book) -> tuple[AccountRef, ...]:
    """One that the book lacks counts too, so that the answer can say so."""
    found = meant_by(book, mention.name) or filter(None, [opened_by(book, mention.name)])
    return tuple(each for each in found if each.kind in IN_CREDIT)
