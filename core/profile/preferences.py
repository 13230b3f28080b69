"""Changing a preference. Like any change, it gets a card with Undo."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import time
from itertools import product
from typing import Literal

from core.base.errors import Refusal
from core.base.text import bare
from core.dates.when import clock_readings
from core.profile.changes import PreferencesChange
from core.profile.preference_wording import preference_lines
from core.turn.turn import Turn
from core.words.short_answers import OFF
from db.people.preferences import Preferences

_BETWEEN = re.compile(r" ?(?:-|~|到|至| to | until ) ?")


def change_preferences(
    turn: Turn, revise: Callable[[Preferences], Preferences], *, at_once: bool | None = None
) -> None:
    before = turn.preferences
    unchanged = PreferencesChange(before=before, after=before)
    planned = next((c for c in turn.changes if isinstance(c, PreferencesChange)), unchanged)
    after = revise(planned.after)
    if after == planned.after:
        raise Refusal("edit.unchanged")
    turn.add(planned.model_copy(update={"after": after}), at_once=at_once)


async def set_quick_save(turn: Turn, answer: Literal["on", "off"]) -> None:
    is_on = answer == "on"
    turn.show(turn.words(f"quick_save.now_{answer}"))
    if turn.preferences.saves_at_once != is_on:
        change_preferences(turn, lambda old: replace(old, saves_at_once=is_on))


async def quiet_command(turn: Turn) -> None:
    text = bare(turn.incoming.argument)
    if not text:
        *_, hours = preference_lines(turn.words, turn.preferences)
        turn.say(f"{hours}\n{turn.words('preference.quiet_how')}")
        return
    await set_quiet_hours(turn, text)


async def set_quiet_hours(turn: Turn, text: str) -> None:
    start, end = (time(), time()) if text in OFF else _hours(text)
    change_preferences(turn, lambda old: replace(old, quiet_from=start, quiet_until=end))


def _hours(text: str) -> tuple[time, time]:
    """Where the hours can be read several ways, as in "10-7", they are the shortest night."""
    parts = [f"{part}:00" if part.isdigit() else part for part in _BETWEEN.split(text)]
    readings = list(product(*map(clock_readings, parts))) if len(parts) == 2 else []
    if not readings:
        raise Refusal("preference.quiet_how")
    start, end = min(readings, key=lambda pair: ((pair[1].hour - pair[0].hour) % 24, pair[1]))
    return start, end
