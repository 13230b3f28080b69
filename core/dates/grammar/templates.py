"""Templates: short patterns with slots that the vocabulary fills.

In `"<which> <weekday>"` each slot is a named group; `<last:weekday>` gives a group a name of its
own, and `<:weekday>` none. A space stands for any gap, also an empty one unless it splits a word.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, reduce
from operator import or_

from core.base.text import fold
from core.dates.grammar import chinese, english, places
from core.dates.grammar.needs import Need, is_slot, needs_of
from core.dates.grammar.said import Said

_EDGE = r"(?!(?<=[a-zà-ž])[a-zà-ž]|(?<=\d)\d)"
_NOT_IN_A_WORD = r"(?!(?<=[a-zà-ž])[a-zà-ž])"
_GAP = rf"\s{{0,4}}+{_EDGE}"
# Nothing is read out of the middle of "4.50", "2,400" or "a320".
_START = rf"{_EDGE}(?!(?<=\d[.:])\d|(?<=\d,)\d{{3}}|(?<=[a-z$€£¥#])\d)"
_END = rf"{_EDGE}(?!(?<=\d)(?:[.:]\d|,\d{{3}}|%))"
_SLOT = re.compile(r"(?<!\?P)<(\w*)(?::(\w+))?>")

Slots = Mapping[str, str]
Reader = Callable[[Slots], Said]


class Weight(Enum):
    """How sure it is that a piece speaks of time, when it stands in a longer text."""

    FIRM = auto()
    LOOSE = auto()  # only after a preposition or beside another piece: "sun", "the 2nd"
    BARE = auto()  # a plain number


@dataclass(frozen=True)
class Form:
    template: str
    read: Reader
    weight: Weight


class Forms(list[Form]):
    def reads(self, *templates: str, weight: Weight = Weight.FIRM) -> Callable[[Reader], Reader]:
        """Adds a reader, which raises Unreadable to turn a match down."""

        def add(reader: Reader) -> Reader:
            self.extend(Form(template, reader, weight) for template in templates)
            return reader

        return add


class Sieve:
    """Spares most messages the compiling and the search of most templates.

    Each need is one bit of a number, which makes the test of a form a single step.
    """

    def __init__(self, forms: Iterable[Form]) -> None:
        bits: dict[Need, int] = {}
        self._needs: list[tuple[Form, int]] = []
        for form in forms:
            own = [bits.setdefault(need, 1 << len(bits)) for need in needs_of(form.template)]
            self._needs.append((form, _joined(own)))
        self._met_by_letters: dict[str, int] = {}
        self._met_by_slot: dict[str, int] = {}
        for need, bit in bits.items():
            for each in need:
                met_by = self._met_by_slot if is_slot(each) else self._met_by_letters
                met_by[each] = met_by.get(each, 0) | bit

    def worth_trying(self, text: str) -> list[Form]:
        """Slots cost more to find than letters, so one is sought only if a form depends on it."""
        met = _joined(bits for letters, bits in self._met_by_letters.items() if letters in text)
        out_of_reach = ~(met | _joined(self._met_by_slot.values()))
        hopeful = [(form, needs) for form, needs in self._needs if not needs & out_of_reach]
        wanted = _joined(needs for _, needs in hopeful)
        for slot, bits in self._met_by_slot.items():
            if bits & wanted & ~met and _finder_of(slot).search(text):
                met |= bits
        return [form for form, needs in hopeful if not needs & ~met]


def normal(text: str) -> str:
    """The text as the vocabulary spells it. Every character keeps its position."""
    return fold(text).translate(chinese.SIMPLIFIED)


def one_of(phrases: Iterable[str]) -> str:
    """Unlike `any_of`, leaves word edges to the template, which checks them once."""
    longest_first = sorted(phrases, key=len, reverse=True)
    return "|".join(re.escape(phrase).replace(r"\ ", r"\s{1,4}") for phrase in longest_first)


@cache
def compiled(template: str) -> re.Pattern[str]:
    body = _SLOT.sub(_fill, template.replace(" ", _GAP))
    return re.compile(f"{_START}(?:{body}){_END}")


def slots_of(match: re.Match[str]) -> Slots:
    """The slots that matched, singly spaced."""
    filled = match.groupdict().items()
    return {name: " ".join(text.split()) for name, text in filled if text is not None}


def _joined(bits: Iterable[int]) -> int:
    return reduce(or_, bits, 0)


@cache
def _finder_of(slot: str) -> re.Pattern[str]:
    """It fills a whole word, but for such endings as those of "Fridays" and "sevenish"."""
    pattern = _slot_patterns()[slot.strip("<>")]
    return re.compile(f"{_NOT_IN_A_WORD}(?:{pattern})(?:s|ish)?{_NOT_IN_A_WORD}")


def _fill(slot: re.Match[str]) -> str:
    name, kind = slot[1], slot[2] or slot[1]
    pattern = _slot_patterns()[kind]
    return f"(?P<{name}>{pattern})" if name else f"(?:{pattern})"


@cache
def _slot_patterns() -> Mapping[str, str]:
    tens = one_of(english.TENS)
    digit_words = one_of(word for word, value in english.SMALL_NUMBERS.items() if 0 < value < 10)
    words = rf"(?:{tens})(?:[\s-]?(?:{digit_words}))?|{one_of(english.SMALL_NUMBERS)}"
    han = rf"\d{{1,4}}|[{chinese.NUMERALS}]{{1,4}}"
    number = f"{han}|{words}"
    ordinal = rf"\d\d?(?:st|nd|rd|th)|(?:(?:twenty|thirty)[\s-]?)?(?:{one_of(english.ORDINALS)})"
    return {
        "han": han,
        "words": words,
        "number": number,
        "ordinal": ordinal,
        "day": rf"{ordinal}|\d\d?|{words}",
        "digits": r"\d\d?",
        "sixtieths": r"[0-5]\d",
        "year": r"(?:19|20)\d\d",
        "short_year": r"(?:19|20)?\d\d",
        "quantity": rf"\d{{1,3}}\.\d\d?|{one_of(english.QUANTITIES | chinese.QUANTITIES)}|{number}",
        "unit": one_of(english.UNITS | chinese.UNITS),
        "half": r"[ap]\.\s?m\.?|[ap]\s?m|(?<=\d)[ap](?:\.(?=\s))?",
        "part": one_of(english.DAY_PARTS),
        "han_part": one_of(chinese.DAY_PARTS),
        "month": one_of(english.MONTHS),
        "weekday": one_of(english.WEEKDAYS | english.SHORT_WEEKDAYS),
        "full_weekday": one_of(english.WEEKDAYS),
        "han_weekday": one_of(chinese.WEEKDAY_NUMERALS),
        "week": one_of(chinese.WEEK),
        "weeks_ahead": one_of(chinese.WEEKS_AHEAD),
        "which": one_of(english.WHICH),
        "phrase": one_of(english.PHRASES | chinese.PHRASES),
        "loose_phrase": one_of(english.LOOSE_PHRASES | chinese.LOOSE_PHRASES),
        "place": one_of(places.PLACES),
        "zone": one_of(places.ZONE_NAMES),
        "doubtful_zone": one_of(places.DOUBTFUL_ZONE_NAMES),
        "bound": one_of(english.BOUNDS | chinese.BOUNDS),
    }
