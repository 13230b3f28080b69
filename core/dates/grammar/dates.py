"""Readers of dates and weekdays."""

import re

from core.dates.grammar import chinese, english
from core.dates.grammar.numerals import number, number_in
from core.dates.grammar.said import LAST, Said, Span, Unreadable, Which
from core.dates.grammar.templates import Forms, Slots, Weight

FORMS = Forms()

WEEKDAYS = english.WEEKDAYS | english.SHORT_WEEKDAYS | chinese.WEEKDAY_NUMERALS
MONTH_DAYS = range(1, 32)

_PHRASES = english.PHRASES | chinese.PHRASES | english.LOOSE_PHRASES | chinese.LOOSE_PHRASES
_EDGES_OF_MONTH = {
    **dict.fromkeys(["end", "last day", "底", "末"], LAST),
    **dict.fromkeys(["start", "beginning", "first day", "初"], 1),
}
_MONTHS_AHEAD = {"这": 0, "本": 0, "下": 1, "上": -1}

_NOT_A_CLOCK = r"(?! (?:<:half>(?![a-z])|o'?clock))"
# 号 also numbers metro lines, buildings and batteries.
_HAN_DAY = (
    "<day:han> [号日](?:(?=房[租贷貸东]|[车車][贷貸险險位]|[门門][票诊診]|店租)"
    "|(?![线線楼樓门門口店院房床车車厅廳馆館位桌窗柜櫃码碼]|电池|電池|汽油|柴油))"
)
_OF_A_MONTH = "(?= (?:of|in) (?:<:month>|the month|this|next|each|every))"
_FULL_STOP = r"(?:(?<!day)\.(?=\s))?"  # of an abbreviation
_THE_MONTH = "(?: of the month)?"


@FORMS.reads("<phrase>")
@FORMS.reads("<phrase:loose_phrase>", weight=Weight.LOOSE)
def _phrase(slots: Slots) -> Said:
    return _PHRASES[slots["phrase"]]


@FORMS.reads("(?:next|this|following) <phrase:loose_phrase>")
def _next_festival(slots: Slots) -> Said:
    return _PHRASES[slots["phrase"]]


@FORMS.reads(
    rf"(?:next )?<month>\.? (?:the )?<day>{_NOT_A_CLOCK}",
    r"(?:next )?(?:the )?<day> (?:day )?(?:of )?<month>",
    r"<month>[/.-]<day:digits>(?:[/.-]<year:short_year>)?",
    r"<day:digits>[/.-]<month>(?:[/.-]<year:short_year>)?",
    r"<year>[/.\s-]<month>[/.\s-]<day>",
    r"<year>[/.-]<month:digits>[/.-]<day:digits>",
    r"(?P<day>\d\d?)\.<month:digits>\.<year>",
    f"<month:han> 月份? {_HAN_DAY}",
    "<month:han>月<day:han>(?![点时元块:])",
    f"{_HAN_DAY}(?![后前内])",
    "(?<=月)<day:han>号",
    f"(?:the )?<day:ordinal>(?: day)?{_OF_A_MONTH}{_THE_MONTH}",
)
@FORMS.reads(
    "(?:the )?<day:ordinal>",
    r"(?<=\bon\s)<day:digits>(?=,? (?:at\b|\d\d?(?::\d\d| <:half>)))",
    r"(?:(?<=\bon\s)|(?<=day\s))the <day:digits>(?![/:-])",
    r"<year>(?P<month>[01]\d)(?P<day>[0-3]\d)",
    weight=Weight.LOOSE,
)
def _date(slots: Slots) -> Said:
    day = number_in(MONTH_DAYS, slots["day"])
    return Said(month_days=(day,), month=_month(slots), year=_year(slots))


@FORMS.reads(r"<first:digits>(?P<mark>[/-])<second:digits>(?P=mark)<year:short_year>")
@FORMS.reads("(?:next )?<first:digits>/<second:digits>", weight=Weight.LOOSE)
def _date_in_either_order(slots: Slots) -> Said:
    month, day = number_in(MONTH_DAYS, slots["first"]), number_in(MONTH_DAYS, slots["second"])
    if month > 12:
        month, day = day, month
    if month > 12:
        raise Unreadable
    may_swap = day <= 12 and day != month
    return Said(month=month, month_days=(day,), year=_year(slots), may_swap=may_swap or None)


@FORMS.reads(
    "(?P<days>(?:the )?<:ordinal>(?: (?:,|and|&) (?:the )?<:ordinal>){1,5})",
    "(?P<days>(?:<:han>[号日]? [、,和] ){1,5}<:han>[号日])",
    weight=Weight.LOOSE,
)
def _several_month_days(slots: Slots) -> Said:
    names = re.split(r"[,&、和]|\band\b", re.sub(r"\bthe\b|[号日]", "", slots["days"]))
    days = {number_in(MONTH_DAYS, name.strip()) for name in names}
    return Said(month_days=tuple(sorted(days)))


@FORMS.reads(
    f"(?:the )?(?P<edge>end|last day|start|beginning|first day){_OF_A_MONTH}{_THE_MONTH}",
    "<month:han>月(?P<edge>[底末初])",
    "(?P<ahead>[这本下上])个?月(?P<edge>[底末初])",
)
@FORMS.reads("(?:the )?(?P<edge>last day)", weight=Weight.LOOSE)
def _edge_of_month(slots: Slots) -> Said:
    return Said(
        month_days=(_EDGES_OF_MONTH[slots["edge"]],),
        month=_month(slots),
        months_ahead=_MONTHS_AHEAD.get(slots.get("ahead", "")),
    )


@FORMS.reads("<month>", "<month:han>月份?", weight=Weight.LOOSE)
def _month_alone(slots: Slots) -> Said:
    return Said(month=_month(slots))


@FORMS.reads("(?P<year><:year>|二[零〇][零〇一二三四五六七八九]{2}) 年")
@FORMS.reads("<year>", weight=Weight.BARE)
def _year_alone(slots: Slots) -> Said:
    return Said(year=_year(slots))


@FORMS.reads(
    "<weekday:full_weekday>", f"<which> <weekday>{_FULL_STOP}", "<:week><weekday:han_weekday>"
)
@FORMS.reads(f"<weekday>{_FULL_STOP}", weight=Weight.LOOSE)
def _weekday(slots: Slots) -> Said:
    which = english.WHICH.get(slots.get("which", ""))
    return Said(weekdays=(WEEKDAYS[slots["weekday"]],), which=which)


@FORMS.reads("<count:number> <weekday:full_weekday>s from now")
def _weekdays_from_now(slots: Slots) -> Said:
    weeks = number_in(range(1, 53), slots["count"]) - 1
    weekday = WEEKDAYS[slots["weekday"]]
    return Said(weekdays=(weekday,), which=Which.COMING, offset=Span(days=7 * weeks))


@FORMS.reads("<weekday> after next")
def _weekday_after_next(slots: Slots) -> Said:
    return Said(weekdays=(WEEKDAYS[slots["weekday"]],), weeks_ahead=2)


@FORMS.reads("<weeks_ahead>一?个?<:week>(?:<weekday:han_weekday>(?![点时:])|(?P<weekend>末))?")
def _week(slots: Slots) -> Said:
    weekday = WEEKDAYS.get("六" if "weekend" in slots else slots.get("weekday", ""))
    weeks_ahead = chinese.WEEKS_AHEAD[slots["weeks_ahead"]]
    return Said(weeks_ahead=weeks_ahead, weekdays=None if weekday is None else (weekday,))


@FORMS.reads(
    f"(?:the )?(?P<nth>last|<:ordinal>) <weekday>{_OF_A_MONTH}(?: of the month| of)?",
    "the (?P<nth>last) <weekday>",
    "(?:the )?(?P<nth>first|second|third|fourth) <weekday>",
    "(?:第<nth:han>|最后一)个?<:week><weekday:han_weekday>",
)
def _nth_weekday(slots: Slots) -> Said:
    place = slots.get("nth", "last")
    nth = LAST if place == "last" else number_in(range(1, 6), place)
    return Said(weekdays=(WEEKDAYS[slots["weekday"]],), nth=nth)


@FORMS.reads(
    f"(?:the )?(?P<nth>last|<:ordinal>) (?:working|business) day{_THE_MONTH}",
    "(?:第<nth:han>|最后一)个(?:法定)?工作日",
)
def _nth_working_day(slots: Slots) -> Said:
    place = slots.get("nth", "last")
    return Said(working_days=True, nth=LAST if place == "last" else number_in(range(1, 21), place))


@FORMS.reads(
    "(?:in|after) <count:number> (?:working|business) days?",
    "<count:number> (?:working|business) days? (?:from now|from today|later)",
    "<count:han>个工作日[以之]?后",
)
def _working_days_ahead(slots: Slots) -> Said:
    return Said(working_days_ahead=number_in(range(1, 366), slots["count"]))


def _month(slots: Slots) -> int | None:
    if "month" not in slots:
        return None
    return english.MONTHS.get(slots["month"]) or number_in(range(1, 13), slots["month"])


def _year(slots: Slots) -> int | None:
    if "year" not in slots:
        return None
    year = number(slots["year"])
    return year + 2000 if year < 100 else year
