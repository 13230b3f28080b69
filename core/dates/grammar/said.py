"""What a time expression says, before it is placed on the calendar."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from enum import Enum, auto
from functools import cached_property
from typing import TypeVar

from dateutil.relativedelta import relativedelta

from core.base.text import phrases_in
from core.dates.calendars.feasts import Feast

T = TypeVar("T")

LAST = -1  # of the days in a month, as an RRULE counts them
MONDAY_TO_FRIDAY = (0, 1, 2, 3, 4)
WEEKEND = (5, 6)

_DAYS_IN = {"DAILY": 1, "WEEKLY": 7, "MONTHLY": 30, "YEARLY": 360}
_SECONDS_IN = {"SECONDLY": 1, "MINUTELY": 60, "HOURLY": 3600}


class Unreadable(Exception):
    """The words speak of time, but do not add up to one."""


class DayPart(Enum):
    """Hours past 23 run into the next morning, so that one at night follows the evening."""

    SMALL_HOURS = (5, 0, 11)
    EARLY_MORNING = (7, 1, 12)
    MORNING = (9, 1, 12)
    MIDDAY = (12, 10, 15)
    AFTERNOON = (15, 12, 23)
    DUSK = (18, 15, 23)
    EVENING = (20, 16, 27)
    NIGHT = (21, 17, 28)
    LATE_NIGHT = (21, 18, 29)  # 夜里5点 is before dawn, and "5 at night" is not

    def __init__(self, usual_hour: int, first_hour: int, last_hour: int) -> None:
        self.usual_hour = usual_hour
        self.hours = range(first_hour, last_hour + 1)


class Which(Enum):
    """The word before a weekday or a date."""

    THIS = auto()
    COMING = auto()
    NEXT = auto()
    PREVIOUS = auto()


class Bound(Enum):
    """A word that makes the day after it the start or the end of a repeat."""

    STARTING = auto()
    UNTIL = auto()


@dataclass(frozen=True)
class Clock:
    hour: int
    minute: int = 0  # negative in "quarter to five"
    second: int = 0
    is_open: bool = False  # to either half of the day


@dataclass(frozen=True)
class Span:
    """Months and days move along the calendar and keep wall time. The rest is elapsed time."""

    months: int = 0
    days: int = 0
    elapsed: timedelta = timedelta()

    def __add__(self, other: "Span") -> "Span":
        return Span(
            self.months + other.months, self.days + other.days, self.elapsed + other.elapsed
        )

    def __neg__(self) -> "Span":
        return Span(-self.months, -self.days, -self.elapsed)

    @property
    def calendar(self) -> relativedelta:
        return relativedelta(months=self.months, days=self.days)

    @property
    def roughly(self) -> timedelta:
        return timedelta(days=self.months * 30 + self.days) + self.elapsed

    def after(self, moment: datetime) -> datetime:
        # Adding even no days would forget which half of a doubled hour this is.
        start = moment + self.calendar if self.calendar else moment
        return (start.astimezone(UTC) + self.elapsed).astimezone(moment.tzinfo)


@dataclass(frozen=True)
class Every:
    frequency: str
    interval: int = 1

    @property
    def is_within_a_day(self) -> bool:
        return self.frequency in _SECONDS_IN

    @property
    def roughly(self) -> timedelta:
        if self.is_within_a_day:
            return self.step.elapsed
        return timedelta(days=_DAYS_IN[self.frequency] * self.interval)

    @property
    def step(self) -> Span:
        """Of a repeat within a day."""
        return Span(elapsed=timedelta(seconds=_SECONDS_IN[self.frequency] * self.interval))


@dataclass(frozen=True)
class Said:
    """Each piece of an expression fills in a few fields."""

    clock: Clock | None = None
    part: DayPart | None = None
    times: "tuple[Said, ...] | None" = None  # each a clock time or a part of the day
    window: "tuple[Said, Said] | None" = None  # from 9 to 5
    at_this_time: bool | None = None
    zone: str | None = None

    days_ahead: int | None = None
    weeks_ahead: int | None = None
    months_ahead: int | None = None
    years_ahead: int | None = None
    weekdays: tuple[int, ...] | None = None
    which: Which | None = None
    nth: int | None = None  # the weekday's place in its month
    month_days: tuple[int, ...] | None = None
    month: int | None = None
    year: int | None = None
    may_swap: bool | None = None  # day and month, as in 5/12
    feast: Feast | None = None
    is_unknown_festival: bool | None = None
    kept_in: tuple[str, ...] | None = None  # the countries where a festival is on this day
    is_lunar: bool | None = None  # the date or the feast is of the Chinese calendar
    is_leap_month: bool | None = None
    working_days_ahead: int | None = None
    offset: Span | None = None

    every: Every | None = None
    times_a_day: int | None = None
    except_weekdays: tuple[int, ...] | None = None
    working_days: bool | None = None
    count: int | None = None
    lasting: Span | None = None
    in_a_row: bool | None = None  # so that lasting some days means each of them
    onwards: bool | None = None  # so that "next week" starts a repeat and does not end it
    bound: Bound | None = None
    starting: "Said | None" = None
    until: "Said | None" = None

    nags: bool | None = None
    nag_every: Span | None = None
    notice: Span | None = None
    books_itself: bool | None = None
    wakes: bool | None = None  # an alarm, so that "at six" is in the morning

    @cached_property
    def filled(self) -> frozenset[str]:
        return frozenset(name for name, value in vars(self).items() if value is not None)

    @property
    def names_clock(self) -> bool:
        return bool(self.clock or self.times or self.window or self.at_this_time)

    @property
    def names_day(self) -> bool:
        return bool(self.filled & DAY_FIELDS)

    @property
    def names_time(self) -> bool:
        return bool(self.filled - OPTION_FIELDS)

    @classmethod
    def on_date(cls, day: date) -> "Said":
        return cls(year=day.year, month=day.month, month_days=(day.day,))

    def only(self, names: frozenset[str]) -> "Said":
        return Said(**{name: getattr(self, name) for name in names})

    def __or__(self, other: "Said") -> "Said":
        """Both together. Raises Unreadable if they disagree."""
        additions = {name: getattr(other, name) for name in other.filled}
        if any(getattr(self, name) not in (None, value) for name, value in additions.items()):
            raise Unreadable
        return Said(**{name: getattr(self, name) for name in self.filled} | additions)


DATE_FIELDS = frozenset({"month_days", "month", "year", "months_ahead", "years_ahead", "nth"})
DAY_FIELDS = DATE_FIELDS | {
    "days_ahead",
    "weeks_ahead",
    "weekdays",
    "which",
    "may_swap",
    "feast",
}
LUNAR_FIELDS = frozenset({"is_lunar", "is_leap_month"})
CLOCK_FIELDS = frozenset({"clock", "part"})
OPTION_FIELDS = frozenset({"nags", "nag_every", "notice", "books_itself", "wakes"})


def each_of(phrases: str, meaning: T) -> dict[str, T]:
    """A vocabulary table that gives these comma-separated phrases one meaning."""
    return dict.fromkeys(phrases_in(phrases), meaning)


def on(month: int, day: int) -> Said:
    return Said(month=month, month_days=(day,))


def on_lunar(month: int, day: int) -> Said:
    return Said(month=month, month_days=(day,), is_lunar=True)


def on_nth(nth: int, weekday: int, month: int, kept_in: str | None = None) -> Said:
    countries = tuple(phrases_in(kept_in)) if kept_in else None
    return Said(month=month, weekdays=(weekday,), nth=nth, kept_in=countries)
