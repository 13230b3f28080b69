"""The time grammar: offsets, clock times, and today or tomorrow."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

import cn2an

from core.text import any_of, bare

_SECONDS = {
    **dict.fromkeys(["s", "sec", "secs", "second", "seconds", "秒", "秒钟"], 1),
    **dict.fromkeys(["m", "min", "mins", "minute", "minutes", "分", "分钟"], 60),
    **dict.fromkeys(["h", "hr", "hrs", "hour", "hours", "小时"], 3600),
    **dict.fromkeys(["d", "day", "days", "天"], 86400),
}
_DAYS = {"yesterday": -1, "昨天": -1, "today": 0, "今天": 0, "tomorrow": 1, "明天": 1, "后天": 2}
_NUMBER = r"\d{1,4}|[零一二两三四五六七八九十]{1,3}"
_OFFSET = re.compile(rf"(?:in )?({_NUMBER}|an?|半) ?个?({any_of(_SECONDS)})(?:以?后)?")
_CLOCK = re.compile(
    rf"(?:at )?(?P<part>[上下]午|[早晚]上)? ?(?P<hour>{_NUMBER})"
    r"(?:[:.点](?P<minute>\d\d|半)?分?)? ?(?P<half>[ap]m)?"
)


def read_time(text: str, now: datetime) -> datetime | None:
    """The moment that the whole text names."""
    phrase = bare(text)
    if offset := _OFFSET.fullmatch(phrase):
        count = {"a": 1, "an": 1, "半": 0.5}.get(offset[1]) or _number(offset[1])
        return now.astimezone(UTC) + timedelta(seconds=count * _SECONDS[offset[2]])
    named = re.search(any_of(_DAYS), phrase)
    days = [_DAYS[named[0]]] if named else [0, 1]
    times = clock_readings(phrase.replace(named[0], "").strip() if named else phrase)
    moments = [
        datetime.combine(now.date() + timedelta(days=ahead), reading, now.tzinfo)
        for ahead in days
        for reading in times
    ]
    return next((moment for moment in moments if moment > now), moments[0] if moments else None)


def read_past_day(text: str, now: datetime) -> date | None:
    phrase = bare(text)
    if phrase in _DAYS:
        return now.date() + timedelta(days=_DAYS[phrase])
    with suppress(ValueError):
        return date.fromisoformat(phrase)
    return None


def clock_readings(text: str) -> list[time]:
    """Each time of day that the whole text can mean."""
    clock = _CLOCK.fullmatch(bare(text))
    if not clock:
        return []
    hour = _number(clock["hour"])
    minute = 30 if clock["minute"] == "半" else int(clock["minute"] or 0)
    if hour > 23 or minute > 59:
        return []
    if half := clock["half"] or clock["part"]:
        return [time(hour % 12 + (12 if half in ("pm", "下午", "晚上") else 0), minute)]
    is_open = 0 < hour < 12 and not clock["hour"].startswith("0")
    return [time(hour, minute), *([time(hour + 12, minute)] if is_open else [])]


def _number(text: str) -> int:
    with suppress(ValueError):
        return int(cn2an.cn2an(text, "smart"))
    return 0
