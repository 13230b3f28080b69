"""Finding the names of accounts in a message, each with the words that lead to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from core.base.searching import simplified
from core.base.text import HAN, any_of, fold, phrases_in
from core.ledger.account_kinds import Part, Term, known_words, terms_of
from core.ledger.account_names import held, names_of
from core.ledger.grammar.lexicon import LETTER, Phrasebook
from db.ledger.books import Book


class Lead(Enum):
    NONE = auto()
    WITH = auto()  # it paid
    ON = auto()  # it paid, unless it is what was bought: "160 on a visa"
    FROM = auto()
    INTO = auto()


_LEADS = {
    Lead.WITH: """with, w/, using, used, via, by, through, thru, paid with, paid by, paid via,
        paid using, paid in, charged to, charged on, billed to, 用, 用的, 用的是, 使用, 刷, 刷的,
        刷了, 走, 走的, 通过""",
    Lead.ON: "on, in, put on, put it on, paid on, went on",
    Lead.FROM: "from, frm, out of, off, off of, paid from, 从, 由",
    Lead.INTO: """into, in to, to, onto, towards, toward, back to, back on, back onto, back into,
        到, 进, 入, 至, 往, 打到, 打进, 打入, 发到, 发在, 存到, 存进, 存入, 回到""",
}
_TRAILS = """付, 付的, 付款, 付款的, 支付, 支付的, 刷的, 扣, 扣的, 扣款, 出, 出的,
    给的, 结的, 结账, 买单, 找数, 俾"""


_LEAD_OF = {phrase: lead for lead, listed in _LEADS.items() for phrase in phrases_in(listed)}
_OWNER = any_of(["my", "our", "the", "我的", "我"])
_ALL = any_of(["all", "both", "都", "都是", "全部", "全都"])
_LEADING = re.compile(
    rf"(?:(?P<all>{_ALL}) ?)?(?:(?P<lead>{any_of(_LEAD_OF)}) ?)?(?:(?P<owner>{_OWNER}) ?)?$"
)
_LONGEST_LEAD = 24
# 付 before 了 or an amount is the sentence's own verb, and 出 may open another word.
_TRAILING = re.compile(rf"(?:里面|里|上(?!午|周|个|月))?(?P<verb>{any_of(phrases_in(_TRAILS))})?")
_DIGITS = re.compile(
    r" ?\(?(?:ending(?: in| with)? |尾号 ?|尾数 ?|\*+|x{2,})(\d{4})(?!\d)\)?|\((\d{4})\)"
)
_HEAD = re.compile(rf"{LETTER}+|\d+|\w")
_MOST_MENTIONS = 40


@dataclass(frozen=True)
class Mention:
    start: int  # with its lead
    end: int
    name_start: int
    name_end: int
    name: str  # as it was typed
    lead: Lead
    has_owner: bool  # "my", "the"
    digits: str  # "ending 1234"
    is_for_all: bool  # "both on amex"

    @property
    def terms(self) -> tuple[Term, ...]:
        return terms_of(self.name)


def find_mentions(text: str, book: Book) -> Iterator[Mention]:
    """Every well-known name, and every name of the book's own, whatever it means there."""
    folded, own = simplified(fold(text)), _own_words(book)
    position = 0
    for _ in range(_MOST_MENTIONS):
        span = _next_name(folded, position, own)
        if span is None:
            return
        mention = _with_its_lead(text, folded, position, *span)
        position = mention.end
        yield mention


def _next_name(folded: str, position: int, own: Phrasebook[None]) -> tuple[int, int] | None:
    for head in _HEAD.finditer(folded, position):
        if head.start() < position or not (known_words().opens(head[0]) or own.opens(head[0])):
            continue
        hiding = known_words().at(folded, head.start())
        if hiding and hiding.meaning is None:
            position = head.start() + len(hiding.text)
        elif end := _end_of_name(folded, head.start(), own):
            return head.start(), end
    return None


def _end_of_name(folded: str, start: int, own: Phrasebook[None]) -> int | None:
    """Words run together while each narrows the last: "chase sapphire card", 招行信用卡."""
    end = _end_of_word(folded, start, own)
    while end:
        following = end + folded.startswith(" ", end)
        further = _end_of_word(folded, following, own)
        if not further or not _narrows(folded[start:end], folded[following:further]):
            break
        end = further
    return end


def _end_of_word(folded: str, start: int, own: Phrasebook[None]) -> int | None:
    known = known_words().at(folded, start)
    phrases = [known if known and known.meaning else None, own.at(folded, start)]
    return max((start + len(phrase.text) for phrase in phrases if phrase), default=None)


def _narrows(name: str, word: str) -> bool:
    """Not so in "checking savings" or 招行花呗, which are two accounts each."""
    last, following = terms_of(name)[-1], terms_of(word)[0]
    if following.part is Part.VAGUE or last.part is Part.OTHER:
        return True
    if last.part is not Part.NAME or following.key == "cash":
        return False
    return following.part is not Part.NAME or (word.isascii() and following.kinds == ("card",))


def _with_its_lead(text: str, folded: str, earliest: int, start: int, end: int) -> Mention:
    leading = _LEADING.search(folded, max(earliest, start - _LONGEST_LEAD), start)
    for_all, words, owner = leading.groups() if leading else (None, None, None)
    lead = _LEAD_OF[" ".join(words.split())] if words else Lead.NONE
    digits = _DIGITS.match(folded, end)
    last = digits.end() if digits else end
    trailing = _TRAILING.match(folded, last)
    if trailing and (trailing[0].endswith("的") or not HAN.match(folded, trailing.end())):
        last = trailing.end()
        lead = Lead.WITH if trailing["verb"] and lead is Lead.NONE else lead
    first = leading.start() if leading else start
    number = digits[1] or digits[2] if digits else ""
    return Mention(
        first, last, start, end, text[start:end], lead, bool(owner), number, bool(for_all)
    )


@lru_cache(maxsize=64)
def _own_words(book: Book) -> Phrasebook[None]:
    names = [simplified(fold(name)) for each in held(book) for name in names_of(book, each)]
    return Phrasebook(dict.fromkeys(name for name in names if terms_of(name)))
