"""The message catalogs, with numbers and dates in each language's own form."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import cache
from pathlib import Path
from typing import Any, Literal

from babel import Locale
from babel.dates import format_date, format_time
from babel.numbers import format_currency

from core.base.errors import Refusal
from core.base.money import Money, has_coins_for_cents
from db.people.users import Language

Script = Literal["simplified", "taiwan", "hong_kong"]

_NEAR_DAYS = {-1: "day.yesterday", 0: "day.today", 1: "day.tomorrow"}


@dataclass(frozen=True)
class Conventions:
    """How one reader writes things. Cards store it: add fields with defaults."""

    is_month_first: bool = False
    has_twelve_hours: bool = False
    script: Script = "simplified"


@dataclass(frozen=True)
class Words:
    language: Language
    conventions: Conventions = Conventions()

    @property
    def is_traditional(self) -> bool:
        return self.language == "zh" and self.conventions.script != "simplified"

    @property
    def messages(self) -> Mapping[str, str]:
        if self.is_traditional:
            return _traditional(self.conventions.script)
        return catalog(self.language)

    @property
    def locale(self) -> Locale:
        return locale_of("zh_Hant" if self.is_traditional else self.language)

    def __call__(self, key: str, /, **details: object) -> str:
        return self.messages[key].format(**details)

    def explain(self, refusal: Refusal) -> str:
        return self(refusal.key, **refusal.details)

    def count(self, key: str, count: int, /, **details: object) -> str:
        form = self.locale.plural_form(count)
        return self(f"{key}.{form}", count=f"{count:,}", **details)

    def money(self, money: Money) -> str:
        locale = locale_of(self.language)  # Taiwan's own would write NT$ as a plain $
        text = format_currency(
            money.amount, money.currency, None, locale, decimal_quantization=False
        )
        if not has_coins_for_cents(money.currency):
            text = text.removesuffix(".00")
        return re.sub(r"(?<=[A-Za-z])(?=\d)", "\u00a0", text)

    def category(self, key: str) -> str:
        """A user's own category has only the name that they gave it."""
        return self.messages.get(f"category.{key}", key)

    def calendar(self, day: date, pattern: str) -> str:
        turned = self.conventions.is_month_first and self.messages.get(f"month_first.{pattern}")
        return format_date(day, turned or self(f"pattern.{pattern}"), self.locale)

    def clock(self, at: time | datetime) -> str:
        if not self.conventions.has_twelve_hours:
            return f"{at:%H:%M}"
        pattern = self("clock.with_minutes" if at.minute else "clock.on_the_hour")
        return format_time(time(at.hour, at.minute), pattern, locale=self.locale)

    def day(self, day: date, today: date) -> str:
        """Such as "today, Wed 16 Dec". The year is shown unless it is this one."""
        text = self.calendar(day, "day" if day.year == today.year else "day_and_year")
        near = _NEAR_DAYS.get((day - today).days)
        return self(near, day=text) if near else text

    def moment(self, moment: datetime, now: datetime) -> str:
        """The day and time, in the zone of `now`."""
        local = moment.astimezone(now.tzinfo)
        return self("day.at", day=self.day(local.date(), now.date()), time=self.clock(local))


@cache
def catalog(language: Language) -> Mapping[str, str]:
    """English stands in for the messages that only the model reads."""
    messages: dict[str, str] = {}
    for topic in sorted((Path(__file__).parent / language).glob("*.toml")):
        more = dict(_flatten(tomllib.loads(topic.read_text(encoding="utf-8"))))
        if taken := more.keys() & messages.keys():
            raise ValueError(f"{topic} defines {sorted(taken)} again")
        messages |= more
    return messages if language == "en" else {**catalog("en"), **messages}


@cache
def _traditional(script: Script) -> Mapping[str, str]:
    """Only the messages are converted, so what a user wrote stays as they wrote it."""
    from opencc import OpenCC

    convert = OpenCC("s2hk" if script == "hong_kong" else "s2twp").convert
    # Both places keep accounts with 帳, which OpenCC leaves for tents.
    return {key: convert(text).replace("賬", "帳") for key, text in catalog("zh").items()}


@cache
def locale_of(language: str) -> Locale:
    return Locale.parse(language)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, str):
            yield prefix + name, value
        else:
            yield from _flatten(value, f"{prefix}{name}.")
