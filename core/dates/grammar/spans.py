"""Readers of lengths of time: offsets, advance notice, and how long a repeat lasts."""

from datetime import timedelta

from core.dates.grammar import chinese, english
from core.dates.grammar.numerals import quantity
from core.dates.grammar.said import Said, Span, Unreadable, Which
from core.dates.grammar.templates import Forms, Slots, Weight, compiled, slots_of

FORMS = Forms()

UNITS = english.UNITS | chinese.UNITS
_SECONDS = {"second": 1, "minute": 60, "quarter hour": 900, "hour": 3600}
_DAYS = {"day": 1, "week": 7, "fortnight": 14}
_MONTHS = {"month": 1, "quarter": 3, "year": 12}

_HALF = "(?:and (?:a )?half|半(?!小时|个))"
_LENGTH = f"<quantity> (?:个 )?(?P<half>and a half |半)?(?:more )?<unit>(?P<and_half> {_HALF})?"
_ANY_LENGTH = f"<:quantity> (?:个 )?(?:and a half |半)?(?:more )?<:unit>(?: {_HALF})?"
SPAN = f"(?P<span>{_ANY_LENGTH}(?: (?:, |and |零|又)?{_ANY_LENGTH}){{0,3}})"
_NO_VERB = r"(?<!check\s|clock\s)(?<!hand\s|turn\s|fill\s|sign\s)(?<!put\s|log\s)"
_A_DAY = "(?= (?:the )?(?:<:phrase>|<:loose_phrase>|<:weekday>|<:month>|<:which>|<:day>))"


def length_of(span: str) -> Span:
    total = Span()
    # Spaced out, because a template does not begin in the middle of "1h30m".
    spaced = "".join(
        f"{this} " if this.isalpha() and following.isdigit() else this
        for this, following in zip(span, f"{span[1:]} ", strict=True)
    )
    for match in compiled(f"零?{_LENGTH}").finditer(spaced):
        slots = slots_of(match)
        half = 0.5 if "half" in slots or "and_half" in slots else 0
        total += _length(quantity(slots["quantity"]) + half, UNITS[slots["unit"]])
    return total


def _length(count: float, unit: str) -> Span:
    if unit in _SECONDS:
        return Span(elapsed=timedelta(seconds=round(count * _SECONDS[unit])))
    if unit in _DAYS:
        days, fraction = divmod(count * _DAYS[unit], 1)
        return Span(days=int(days), elapsed=timedelta(days=fraction))
    months, fraction = divmod(count * _MONTHS[unit], 1)
    return Span(months=int(months), days=round(fraction * 30))


@FORMS.reads(
    f"(?:in|after|within) (?:about |around |like )?{SPAN}(?:'? time| from now)?",
    f"{SPAN} (?:from now|later|[以之过]?后)",
    f"再?过 {SPAN}(?:[以之]?后)?",
    f"{SPAN} (?:from|after)(?! <:weekday>(?![a-z])){_A_DAY}",
)
def _offset(slots: Slots) -> Said:
    return Said(offset=length_of(slots["span"]))


@FORMS.reads(f"{SPAN} (?:from|after|(?P<back>before))(?= <:weekday>(?![a-z]))")
def _offset_from_a_weekday(slots: Slots) -> Said:
    """The weekday is counted from, where in "Monday in two weeks" it is arrived at."""
    length = length_of(slots["span"])
    return Said(offset=-length if "back" in slots else length, which=Which.THIS)


@FORMS.reads(
    "(?:the |a )?(?P<unit>day|week) (?:from|after|(?P<back>before))"
    "(?= (?:<weekday>|<:loose_phrase>|<:month>|<:which>|the <:ordinal>)(?![a-z]))",
)
def _a_day_or_week_away(slots: Slots) -> Said:
    length = length_of(f"1 {slots['unit']}")
    which = Which.THIS if "weekday" in slots else None
    return Said(offset=-length if "back" in slots else length, which=which)


@FORMS.reads(
    rf"{_NO_VERB}in (?:like |about )?(?P<minutes>[5-9]|[1-9]\d)(?= (?:$|[,.!]|(?:to|about)\b))"
)
def _minutes_left_unsaid(slots: Slots) -> Said:
    return Said(offset=Span(elapsed=timedelta(minutes=int(slots["minutes"]))))


@FORMS.reads(SPAN, weight=Weight.BARE)
def _length_alone(slots: Slots) -> Said:
    length = length_of(slots["span"])
    if length.calendar and not slots["span"].isascii():
        raise Unreadable  # 32年3月5日 is a date
    return Said(offset=length)


@FORMS.reads("in <hours:digits>h<minutes:sixtieths>")
def _offset_like_a_clock(slots: Slots) -> Said:
    elapsed = timedelta(hours=int(slots["hours"]), minutes=int(slots["minutes"]))
    return Said(offset=Span(elapsed=elapsed))


@FORMS.reads(
    f"{SPAN} (?:ago|[以之]?前)",
    f"{SPAN} before(?! <:weekday>(?![a-z])){_A_DAY}",
    f"(?<=[节夕秋午明号])的?前{SPAN}",
)
def _offset_back(slots: Slots) -> Said:
    return Said(offset=-length_of(slots["span"]))


@FORMS.reads(
    f"(?:(?:warn|tell|notify) me |also )?{SPAN} (?:before(?:hand)?|ahead|early|earlier|in advance)",
    f"with {SPAN}'? (?:notice|warning)",
    f"提前 {SPAN}(?:告诉我|通知我|提醒(?!我))?",
)
def _notice(slots: Slots) -> Said:
    return Said(notice=length_of(slots["span"]))


@FORMS.reads(f"(?:(?:warn|tell|notify) me )?the day before(?!{_A_DAY})")
def _notice_of_a_day(_: Slots) -> Said:
    return Said(notice=Span(days=1))


@FORMS.reads(
    f"(?:for|over) (?P<in_a_row>the next) {SPAN}",
    f"(?:for )?{SPAN} (?P<in_a_row>in a row|straight|running)",
    f"(?P<in_a_row>连续|连着|未来|接下来的?) {SPAN}",
    f"for {SPAN}",
    f"(?:持续|一?共|为期|坚持) {SPAN}",
    f"(?<=,)(?:连?[吃喝服做练用])?{SPAN}$",
    "for (?P<in_a_row>the next) (?P<one>week|fortnight|month|year|hour)",
    weight=Weight.LOOSE,
)
def _lasting(slots: Slots) -> Said:
    length = length_of(slots.get("span") or f"1 {slots['one']}")
    return Said(lasting=length, in_a_row="in_a_row" in slots or None)
