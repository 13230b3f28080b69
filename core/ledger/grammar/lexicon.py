"""Finds the longest known phrase at a place in a folded text."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

from core.base.currencies import currency_names
from core.ledger.grammar.vocabulary.chinese import CHINESE
from core.ledger.grammar.vocabulary.english import ENGLISH
from core.ledger.grammar.vocabulary.roles import Role, Trait

VOCABULARIES = (ENGLISH, CHINESE)

# A letter of a script that puts spaces between its words.
LETTER = r"[^\W\d_\u3007\u3400-\u9fff]"

_HEAD = re.compile(rf"{LETTER}+|.", re.DOTALL)
_INSIDE_A_WORD = re.compile(rf"(?<={LETTER})[_&]?{LETTER}|(?<=\d)[.,]?\d")

Meaning = TypeVar("Meaning")


@dataclass(frozen=True)
class Phrase(Generic[Meaning]):
    text: str
    meaning: Meaning


class Phrasebook(Generic[Meaning]):
    """Phrases filed under their first word, so that a look-up tries only a few."""

    def __init__(self, meanings: Mapping[str, Meaning]) -> None:
        self._meanings = meanings
        self._by_head: defaultdict[str, list[Phrase[Meaning]]] = defaultdict(list)
        for text in sorted(meanings, key=len, reverse=True):
            self._by_head[_head(text, 0)].append(Phrase(text, meanings[text]))

    def at(self, folded: str, start: int) -> Phrase[Meaning] | None:
        for phrase in self._by_head.get(_head(folded, start), ()):
            end = start + len(phrase.text)
            if folded.startswith(phrase.text, start) and not _INSIDE_A_WORD.match(folded, end):
                return phrase
        return None

    def opens(self, word: str) -> bool:
        """Whether any phrase begins as this word does."""
        return (word[0] if word.isdecimal() else word) in self._by_head

    def whole(self, folded: str) -> Meaning | None:
        return self._meanings.get(folded)

    def find_all(self, folded: str) -> Iterator[Phrase[Meaning]]:
        """The longest phrase at each place, in order. They may overlap."""
        for head in _HEAD.finditer(folded):
            if phrase := self.at(folded, head.start()):
                yield phrase


@cache
def lexicon() -> Phrasebook[Role]:
    """Every known phrase in one book, so that 刀削面 hides the currency 刀.

    Look Chinese up in Simplified characters.
    """
    roles = dict.fromkeys(currency_names(), Role.CURRENCY)
    roles |= dict.fromkeys(things(), Role.THING)
    roles |= dict.fromkeys(shops(), Role.SHOP)
    roles |= dict.fromkeys(day_names(), Role.DAY_NAME)
    for vocabulary in VOCABULARIES:
        for role, listed in vocabulary.roles.items():
            roles |= dict.fromkeys(vocabulary.phrases(listed), role)
    return Phrasebook(roles)


@cache
def words_with(trait: Trait) -> frozenset[str]:
    return frozenset(
        word
        for vocabulary in VOCABULARIES
        if trait in vocabulary.traits
        for word in vocabulary.phrases(vocabulary.traits[trait])
    )


@cache
def day_names() -> Mapping[str, str]:
    return {
        name: day
        for vocabulary in VOCABULARIES
        for day, listed in vocabulary.days.items()
        for name in vocabulary.phrases(listed)
    }


def things() -> dict[str, str]:
    """The category of each thing that money is spent on."""
    return {
        form: category
        for vocabulary in VOCABULARIES
        for category, listed in vocabulary.things.items()
        for thing in vocabulary.phrases(listed)
        for form in (thing, _plural(thing))
    }


def shops() -> dict[str, str]:
    return {
        shop: category
        for vocabulary in VOCABULARIES
        for category, listed in vocabulary.shops.items()
        for shop in vocabulary.phrases(listed)
    }


def _plural(noun: str) -> str:
    if not noun.isascii():
        return noun
    if noun.endswith(("s", "x", "ch", "sh", "ato")):
        return f"{noun}es"
    if noun.endswith("y") and noun[-2] not in "aeou":
        return f"{noun[:-1]}ies"
    return f"{noun}s"


def _head(text: str, start: int) -> str:
    match = _HEAD.match(text, start)
    return match[0] if match else ""
