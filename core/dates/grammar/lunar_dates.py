"""Readers of dates in the Chinese calendar."""

import re

from core.dates.grammar import chinese
from core.dates.grammar.numerals import number_in
from core.dates.grammar.said import Said
from core.dates.grammar.templates import Forms, Slots, Weight

FORMS = Forms()

_UNITS = "[一二三四五六七八九]"
# Only the lunar calendar writes a day like this.
_OWN_DAY = rf"(?:初(?:{_UNITS}|十|10|[1-9])(?![点时])|廿{_UNITS}?|卅)"
_ANY_DAY = rf"(?:{_OWN_DAY}|三十|二?十{_UNITS}?|{_UNITS}|\d\d?)"
_CALENDAR = "[农阴旧]历的?"
_MONTH = "(?P<leap>闰)?(?P<month>[正元冬腊]|<:han>)月"


@FORMS.reads(
    f"(?:{_CALENDAR}|(?=[正冬腊闰])) {_MONTH} (?P<days>{_ANY_DAY})[号日]?",
    f"{_MONTH}(?P<days>{_OWN_DAY})",
    "(?P<month>八)月(?P<days>十五)(?![号日])",
    f"大?(?<![每今明后])(?P<new_year>年)(?P<days>初(?:{_UNITS}|十))",
    f"(?:{_CALENDAR})?(?P<days>初{_UNITS}[、和及,]?十{_UNITS})",
)
@FORMS.reads(f"(?P<days>{_OWN_DAY})", weight=Weight.LOOSE)
@FORMS.reads(f"(?<=历每月|月农历)(?P<days>{_ANY_DAY})[号日]?")
def _lunar_date(slots: Slots) -> Said:
    days = sorted(_day(name) for name in re.findall(_ANY_DAY, slots["days"]))
    return Said(
        is_lunar=True,
        is_leap_month="leap" in slots or None,
        month=_month(slots),
        month_days=tuple(days),
    )


def _month(slots: Slots) -> int | None:
    if "month" not in slots:
        return 1 if "new_year" in slots else None
    return chinese.LUNAR_MONTHS.get(slots["month"]) or number_in(range(1, 13), slots["month"])


def _day(name: str) -> int:
    plain = name.removeprefix("初").replace("廿", "二十").replace("卅", "三十")
    return number_in(range(1, 31), plain)
