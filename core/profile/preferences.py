"""Changing a preference. Like any change, it gets a card with Undo."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import time
from typing import Literal

from core.changes import PreferencesChange
from core.errors import Refusal
from core.profile.preference_wording import preference_lines
from core.requests import OFF
from core.schedule.when import clock_readings
from core.text import bare
from core.turn import Turn
from db import preferences
from db.preferences import Preferences

_BETWEEN = re.compile(r" ?(?:-|~|到|至| to | until ) ?")


async def change_preferences(turn: Turn, revise: Callable[[Preferences], Preferences]) -> None:
    before = await preferences.get(turn.pool, turn.user_id)
    if revise(before) == before:
        raise Refusal("edit.unchanged")
    turn.add(PreferencesChange(before=before, after=revise(before)))


async def set_quick_save(turn: Turn, answer: Literal["on", "off"]) -> None:
    is_on = answer == "on"
    turn.show(turn.words(f"quick_save.now_{answer}"))
    if (await preferences.get(turn.pool, turn.user_id)).saves_at_once != is_on:
        await change_preferences(turn, lambda old: replace(old, saves_at_once=is_on))


async def quiet_command(turn: Turn) -> None:
    text = bare(turn.incoming.argument)
    if not text:
        *_, hours = preference_lines(turn.words, await preferences.get(turn.pool, turn.user_id))
        turn.say(f"{hours}\n{turn.words('preference.quiet_how')}")
        return
    times = [time(), time()] if text in OFF else [_clock(part) for part in _BETWEEN.split(text)]
    if len(times) != 2:
        raise Refusal("preference.quiet_how")
    await change_preferences(
        turn, lambda old: replace(old, quiet_from=times[0], quiet_until=times[1])
    )


def _clock(text: str) -> time:
    """Read on a 24-hour clock, unless it says otherwise."""
    readings = clock_readings(f"{text}:00" if text.isdigit() else text)
    if not readings:
        raise Refusal("preference.quiet_how")
    return readings[-1] if text.startswith("12") else readings[0]
