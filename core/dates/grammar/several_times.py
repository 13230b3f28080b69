"""Readers of several times in one day, and of the hours between two."""

import re

from core.dates.grammar import clocks, english
from core.dates.grammar.said import DayPart, Every, Said, Unreadable
from core.dates.grammar.templates import Forms, Slots, Weight, compiled, slots_of

FORMS = Forms()

_FIGURES = r"\d\d?(?:[:.]\d\d)?"
_MARKED = rf"(?:{_FIGURES} <:half>|\d\d?:\d\d|noon|midnight)(?![a-z])"
# A plain number is an hour only where it counts nothing.
_GOES_ON = "to|and|until|till|til|about|on|in|for|every|each|daily|except|<:phrase>|<:weekday>s?"
_ANY = rf"(?:{_MARKED}|{_FIGURES}(?= (?:$|[,.&-]|(?:{_GOES_ON})\b)))"
_HAN = r"(?:<:han_part>|[早晚])?(?:<:han>点(?:半|一刻|三刻|<:han>分|\d\d(?!点))?|\d\d?:\d\d)"
_AND = "(?:, and|and again|and|&) (?:at )?"
_BETWEEN_TIMES = re.compile(
    r"\b(?:and|again|at)\b|[,&、和跟及与同]|(?<=[点半刻分\d])\s*(?=[早晚上中下])"
)
_SHORT_WINDOW = 3  # hours: "7 to 9pm" is all in the evening, and "7 to 11pm" need not be
_HAN_PARTS = {"早": DayPart.MORNING, "中": DayPart.MIDDAY, "晚": DayPart.EVENING}


@FORMS.reads(
    f"(?P<times>(?:at {_ANY}|{_MARKED})(?: , {_ANY}){{0,6}} {_AND}{_ANY})",
    f"(?:at )?(?P<times>{_MARKED}(?: , {_MARKED}){{1,7}})",
    f"(?P<times>{_HAN}(?: (?:[,、和跟及与同] |(?=[早晚上中下])){_HAN}){{1,7}})",
)
def _times(slots: Slots) -> Said:
    listed = filter(str.strip, _BETWEEN_TIMES.split(slots["times"]))
    return Said(times=tuple(map(_time, listed)))


@FORMS.reads(
    f"(?:from|between) (?P<first>{_ANY}) (?:to|and|until|till|til|-) (?P<last>{_ANY})",
    f"(?P<first>{_MARKED}) (?:to|-) (?P<last>{_MARKED})",
    f"(?P<first>{_FIGURES})-(?P<last>{_MARKED})",
    rf"(?<=hour\s|ours\s|urly\s|mins\s|utes\s)(?P<first>{_ANY}) (?:to|-) (?P<last>{_ANY})",
    f"从?(?P<first>{_HAN}) [到至~-] (?P<last>{_HAN})(?:之间)?",
)
def _window(slots: Slots) -> Said:
    first, last = _time(slots["first"]), _time(slots["last"])
    if first.clock and first.clock.is_open and last.clock and "p" in slots["last"]:
        shares_the_half = 0 < last.clock.hour - 12 - first.clock.hour <= _SHORT_WINDOW
        first |= Said(part=DayPart.AFTERNOON if shares_the_half else None)
    return Said(window=(first, last))


@FORMS.reads("(?P<every>every |each )<first:part> (?:and|&) (?:every )?<last:part>")
@FORMS.reads("<first:part> (?:and|&) <last:part>", weight=Weight.LOOSE)
def _two_parts(slots: Slots) -> Said:
    times = tuple(Said(part=english.DAY_PARTS[slots[name]]) for name in ("first", "last"))
    return Said(times=times, every=Every("DAILY") if "every" in slots else None)


@FORMS.reads("(?P<parts>早中?晚)(?![饭飯餐班])(?:各一次)?", weight=Weight.LOOSE)
def _han_parts(slots: Slots) -> Said:
    return Said(times=tuple(Said(part=_HAN_PARTS[part]) for part in slots["parts"]))


def _time(text: str) -> Said:
    """A clock time, perhaps after its part of the day."""
    part = compiled("<part:han_part>").match(text := text.strip())
    said = _read_by_one_form(text[part.end() :] if part else text)
    return said | _read_by_one_form(part[0]) if part else said


def _read_by_one_form(text: str) -> Said:
    if text in english.PHRASES:  # noon and midnight
        return english.PHRASES[text]
    for form in clocks.FORMS:
        if match := compiled(form.template).fullmatch(text):
            return form.read(slots_of(match))
    raise Unreadable
