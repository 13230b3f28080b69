"""Plain-text chores that every part shares."""

import re
from collections.abc import Iterable, Iterator

HAN = re.compile(r"[\u3400-\u9fff]")

_CONTROLS = "\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f"  # all but tabs and breaks
_HALF_CHARACTERS = "\ud800-\udfff"  # Postgres cannot store them
_UNSEEN = "\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
_UNWANTED = re.compile(f"[{_CONTROLS}{_HALF_CHARACTERS}{_UNSEEN}]")
_ODD_BREAKS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_LOOK_ALIKES = str.maketrans("\u3000\u00a0\u202f\u2009\t￥￡￦’‘−–İ", "     ¥£₩''--i")
_PLAIN_FORMS = _FULL_WIDTH | _LOOK_ALIKES


def clean(text: str) -> str:
    return _ODD_BREAKS.sub("\n", _UNWANTED.sub("", text)).strip()


def fold(text: str) -> str:
    """Lower-case and half-width, for matching. Every character keeps its position."""
    return text.translate(_PLAIN_FORMS).lower()


def bare(text: str) -> str:
    """A short answer without its case, spacing or closing punctuation."""
    return " ".join(fold(text).split()).strip(" .,!。~")


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def shorten(text: str, length: int) -> str:
    text = one_line(text)
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def blanked(text: str, spans: Iterable[tuple[int, int]], blank: str = " ") -> str:
    """With these stretches taken out, and all else still in its position."""
    for start, end in spans:
        text = text[:start] + blank * (end - start) + text[end:]
    return text


def phrases_in(listed: str) -> list[str]:
    """Of a vocabulary's list, which commas part and which may run over several lines."""
    return [" ".join(phrase.split()) for phrase in listed.split(",")]


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for these phrases, longest first. A Latin one never matches inside a word."""
    endings: dict[str, list[str]] = {}  # by first letter, so that a search tries only a few
    for phrase in sorted(phrases, key=len, reverse=True):
        after = "(?![a-zà-ž])" if _is_latin(phrase[-1]) else ""
        endings.setdefault(phrase[0], []).append(_spaced_freely(phrase[1:]) + after)
    latin: list[str] = []
    others: list[str] = []
    for first, rests in endings.items():
        pattern = f"{_spaced_freely(first)}(?:{'|'.join(rests)})"
        (latin if _is_latin(first) else others).append(pattern)
    if latin:  # one look behind for all of them is several times quicker than one each
        others.append(f"(?<![a-zà-ž])(?:{'|'.join(latin)})")
    return f"(?:{'|'.join(others)})"


def utf16_length(text: str) -> int:
    """As Telegram counts."""
    return len(text.encode("utf-16-le")) // 2


def split_to_fit(text: str, limit: int) -> Iterator[str]:
    """Pieces of at most `limit` UTF-16 units, cut at a line or a space where there is one."""
    while True:
        head = text[:limit].encode("utf-16-le")[: limit * 2].decode("utf-16-le", "ignore")
        if head == text:
            yield text
            return
        breaks = (head.rfind(gap, len(head) // 2) for gap in ("\n", "。", " "))
        cut = next((position + 1 for position in breaks if position > 0), len(head))
        yield text[:cut]
        text = text[cut:]


def _spaced_freely(words: str) -> str:
    return re.escape(words).replace(r"\ ", r"\s+")


def _is_latin(character: str) -> bool:
    return character.isalpha() and not HAN.match(character)
