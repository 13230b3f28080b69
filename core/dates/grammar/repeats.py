"""Readers of repeats, their ends, and nagging."""

import re

from core.dates.grammar import chinese, english
from core.dates.grammar.dates import MONTH_DAYS, WEEKDAYS
from core.dates.grammar.numerals import number, number_in
from core.dates.grammar.said import LAST, MONDAY_TO_FRIDAY, WEEKEND, Bound, Every, Said, Unreadable
from core.dates.grammar.spans import SPAN, UNITS, length_of
from core.dates.grammar.templates import Forms, Slots, Weight

FORMS = Forms()

_EVERY_UNIT = {
    "second": Every("SECONDLY"),
    "minute": Every("MINUTELY"),
    "quarter hour": Every("MINUTELY", 15),
    "hour": Every("HOURLY"),
    "day": Every("DAILY"),
    "week": Every("WEEKLY"),
    "fortnight": Every("WEEKLY", 2),
    "month": Every("MONTHLY"),
    "quarter": Every("MONTHLY", 3),
    "year": Every("YEARLY"),
}
_BOUNDS = english.BOUNDS | chinese.BOUNDS
_THROUGH = {"to", "through", "thru", "-", "~", "到", "至"}

_EVERY = "(?:every|each|evry|evey|eveyr)"
_EACH_HAN = "每隔?"
_MORE_DAYS = "(?: (?:, and|,|and|&|/|to|through|thru|-)? <:weekday>s?)"
_NO_HOUR = r"(?![点时:次]|(?<=\d)\d)"
_MORE_HAN_DAYS = f"(?: [、,和及与到至~-]? (?:每?<:week><:han_weekday>|<:han_weekday>{_NO_HOUR}))"
_SOME_DAYS = f"(?P<days>weekends?|weekdays|<:weekday>s?{_MORE_DAYS}{{0,5}})"
_SOME_HAN_DAYS = f"(?P<days>周末|<:week><:han_weekday>{_MORE_HAN_DAYS}{{0,5}})"
_NAMED_DAYS = {
    **dict.fromkeys(["weekend", "weekends", "周末"], WEEKEND),
    "weekdays": MONDAY_TO_FRIDAY,
}
_WEEKS = {"this": 0, "next": 1, **chinese.WEEKS_AHEAD}
_TIMES = {"twice": 2, "thrice": 3}
_BILLED_UNIT = "(?P<unit>months?|mo|mth|week|wk|quarter|year|yr|月|周|季度|年)"
_DONE = "(?:until|till) (?:it's |its |it is |i'm )?done"


@FORMS.reads(
    f"{_EVERY} (?:single |(?P<other>other|second) |<count:number> |<nth:ordinal> )?<unit>",
    "once (?:a|an|per|every) <unit>",
    f"{_EACH_HAN} (?:<count:han> )?个?<unit>(?:(?<=月)(?P<edge>[底末]|初(?!<:han>)))?(?:一次)?",
    rf"(?<=[\d元块刀$€£])/ {_BILLED_UNIT}",
)
@FORMS.reads(
    "per <unit>",
    rf"(?:(?<=\d\s)|(?<=bucks\s|euros\s|llars\s)|(?<=quid\s))a {_BILLED_UNIT}",
    weight=Weight.LOOSE,
)
def _every_unit(slots: Slots) -> Said:
    unit = _EVERY_UNIT[UNITS[slots["unit"]]]
    count = 2 if "other" in slots else number(slots.get("count", slots.get("nth", "1")))
    every = Every(unit.frequency, unit.interval * count)
    if "edge" in slots:
        return Said(every=every, month_days=(1 if slots["edge"] == "初" else LAST,))
    return Said(every=every)


@FORMS.reads(
    "(?P<count>twice|thrice|<:number>(?= (?:times|x)))(?: times| x)? "
    f"(?:a day|per day|daily|{_EVERY} day)",
    "[每一][天日]<count:han>次",
)
def _times_a_day(slots: Slots) -> Said:
    count = _TIMES.get(slots["count"]) or number(slots["count"])
    return Said(every=Every("DAILY"), times_a_day=count if count > 1 else None)


@FORMS.reads(f"(?:{_EVERY}|{_EACH_HAN}) {SPAN}")
def _every_span(slots: Slots) -> Said:
    """Such as "every half hour". Whole days and longer are left to the reader above."""
    length = length_of(slots["span"])
    if length.calendar or length.elapsed.seconds % 60:
        raise Unreadable
    return Said(every=Every("MINUTELY", int(length.elapsed.total_seconds()) // 60))


@FORMS.reads(f"(?:{_EVERY}|每逢|每个) <festival:loose_phrase>")
def _every_festival(slots: Slots) -> Said:
    day = (english.LOOSE_PHRASES | chinese.LOOSE_PHRASES)[slots["festival"]]
    if not (day.month or day.feast):
        raise Unreadable
    return day | Said(every=Every("YEARLY"))


@FORMS.reads("每?逢(?=农历|初)", r"每期(?=还?\d)", r"(?<=\d\s)(?:pcm|p/m)")
def _every_month(_: Slots) -> Said:
    return Said(every=Every("MONTHLY"))


@FORMS.reads("每半年")
def _every_half_year(_: Slots) -> Said:
    return Said(every=Every("MONTHLY", 6))


@FORMS.reads(f"{_EVERY} <part>")
def _every_part_of_day(slots: Slots) -> Said:
    return Said(every=Every("DAILY"), part=english.DAY_PARTS[slots["part"]])


@FORMS.reads(
    f"{_EVERY} (?:(?P<other>other|second) )?(?P<days><:weekday>s?{_MORE_DAYS}{{0,6}})",
    f"(?P<days><:full_weekday>s{_MORE_DAYS}{{0,6}})",
    f"(?:每逢?|逢)(?:<count:han>)?个?<:week>(?:的?<:week>)?"
    f"(?P<days><:han_weekday>{_NO_HOUR}{_MORE_HAN_DAYS}{{0,6}})",
)
def _every_weekday(slots: Slots) -> Said:
    interval = 2 if "other" in slots else number(slots.get("count", "1"))
    return Said(every=Every("WEEKLY", interval), weekdays=_weekdays(slots["days"]))


@FORMS.reads(
    f"(?:(?P<week>this|next) )?(?P<days><:weekday>{_MORE_DAYS}{{1,6}})",
    f"(?:<week:weeks_ahead>个?)?<:week>(?P<days><:han_weekday>{_MORE_HAN_DAYS}{{1,6}})",
)
def _several_weekdays(slots: Slots) -> Said:
    if len(slots["days"]) == 2:
        raise Unreadable  # 周一三明治 is a sandwich on Monday
    return Said(weekdays=_weekdays(slots["days"]), weeks_ahead=_WEEKS.get(slots.get("week", "")))


@FORMS.reads(
    f"(?:except|excluding|but not|but|apart from|other than|not on|skip) (?:on |for )?{_SOME_DAYS}",
    f"(?:除了?|跳过){_SOME_HAN_DAYS}(?:[以之]?外)?",
    f"{_SOME_HAN_DAYS}(?:除外|不用|不提醒)",
    weight=Weight.LOOSE,
)
def _except_weekdays(slots: Slots) -> Said:
    return Said(except_weekdays=_NAMED_DAYS.get(slots["days"]) or _weekdays(slots["days"]))


def _weekdays(text: str) -> tuple[int, ...]:
    """From a list, in which two days may bound a range."""
    days: list[int] = []
    in_range = False
    for word in re.findall(r"[a-z]+|\S", text):
        day = WEEKDAYS.get(word, WEEKDAYS.get(word.removesuffix("s")))
        if day is None:
            in_range = in_range or word in _THROUGH
            continue
        while in_range and days[-1] != day:
            days.append((days[-1] + 1) % 7)
        days.append(day)
        in_range = False
    return tuple(sorted(set(days)))


@FORMS.reads(
    f"{_EVERY} (?P<nth>last|first|1st|third|fourth) <weekday>",
    f"{_EVERY} (?P<nth>last|<:ordinal>) <weekday> of (?:the|each|every) month",
)
def _every_nth_weekday(slots: Slots) -> Said:
    nth = LAST if slots["nth"] == "last" else number_in(range(1, 6), slots["nth"])
    return Said(every=Every("MONTHLY"), weekdays=(WEEKDAYS[slots["weekday"]],), nth=nth)


@FORMS.reads(
    f"{_EVERY} <day:ordinal>(?: of (?:the|each|every) month|(?! (?:<:unit>|<:weekday>)(?![a-z])))",
    f"{_EVERY} <day> (?:of )?<month>",
    f"{_EVERY} <month> <day>",
)
def _every_date(slots: Slots) -> Said:
    month = english.MONTHS.get(slots.get("month", ""))
    day = number_in(MONTH_DAYS, slots["day"])
    return Said(every=Every("YEARLY" if month else "MONTHLY"), month=month, month_days=(day,))


@FORMS.reads(
    "(?:for )?<count:number> times",
    "(?<!in\\s)(?:for )?<count:number> (?:more )?(?:payments|install?ments)(?: left| of)?",
    r"(?<=st\s|nd\s|rd\s|th\s|mo\s)[x×] <count:digits>$",
    "(?:一?共|重复|连续)<count:han>次",
    r"(?:一?共|还[有剩]|剩[下余]?|(?<=[\s,]))<count:han>期",
    "分<count:han>期(?!.*每(?!期))",  # in 6000分12期，每月5号 the figure is the whole price
    weight=Weight.LOOSE,
)
def _count(slots: Slots) -> Said:
    return Said(count=number(slots["count"]))


@FORMS.reads(r"(?:in )?<count:number> (?P<how>monthly|weekly) (?:payments|install?ments) of")
def _instalments(slots: Slots) -> Said:
    return Said(count=number(slots["count"]), every=Every(slots["how"].upper()))


@FORMS.reads("(?<=[周期拜月年天日号])(?:开始|起(?![床来身飞]))", "onwards?", weight=Weight.BARE)
def _onwards(_: Slots) -> Said:
    return Said(onwards=True)


@FORMS.reads("<bound>", weight=Weight.BARE)
def _bound(slots: Slots) -> Said:
    return Said(bound=_BOUNDS[slots["bound"]])


@FORMS.reads(
    r"to(?= (?:the )?(?:<:month> \d|\d\d?(?:st|nd|rd|th|/\d| <:month>\b)))",
    weight=Weight.BARE,
)
def _to_a_date(_: Slots) -> Said:
    return Said(bound=Bound.UNTIL)


@FORMS.reads(
    f"(?:nag me|keep (?:nagging|reminding)(?: me)?) every {SPAN}",
    f"every {SPAN} {_DONE}",
    f"{_EACH_HAN}{SPAN}(?:催我?|(?:再?提醒我?)?(?:一次)? ,? 直到我?(?:完成|做完))(?:一次|一下)?",
)
def _nagging(slots: Slots) -> Said:
    return Said(nags=True, nag_every=length_of(slots["span"]))


@FORMS.reads("nag me every <unit>", f"every (?P<unit>minute|hour) {_DONE}")
def _nagging_each_unit(slots: Slots) -> Said:
    return Said(nags=True, nag_every=length_of(f"1 {slots['unit']}"))
