"""The profile tools."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from core.base.errors import Refusal
from core.base.text import bare
from core.profile import questions
from core.profile.changes import Convention
from core.profile.persona_choice import is_new_persona, set_persona
from core.profile.personas import manner_of
from core.profile.preferences import change_preferences, set_quiet_hours
from core.profile.questions import Setting
from core.turn.arguments import Text, outcome
from core.turn.turn import Turn
from db.people.preferences import Preferences
from db.people.users import Language

_AT_ONCE = "Plain typed entries of any size need no Confirm. Yours still do"


@dataclass(frozen=True)
class ProfileView:
    name: str
    timezone: str
    currency: str
    language: Language
    preferences: Preferences


async def now_time(turn: Turn) -> str:
    """The user's local date and time."""
    return f"{turn.sent_at:%A %Y-%m-%dT%H:%M:%S} ({turn.profile.timezone})"


async def tell_persona(turn: Turn) -> str:
    return manner_of(turn.preferences.persona)


async def query_user_profile(turn: Turn) -> ProfileView:
    """The user's settings."""
    profile, chosen = turn.profile, turn.preferences
    return ProfileView(profile.name, profile.timezone, profile.currency, profile.language, chosen)


async def update_user_profile(
    turn: Turn,
    name: Text | None = None,
    timezone: Text | None = None,
    currency: Text | None = None,
    language: Language | None = None,
    persona: Annotated[Text | None, Field(description="assistant, expert, planner, or a tone")] = (
        None
    ),
) -> str:
    """Change the user's settings."""
    answers = dict(zip(Setting, (name, timezone, currency), strict=True))
    for setting, answer in answers.items():  # all are tried first, so a refusal changes nothing
        if answer and not await questions.is_acceptable(turn, setting, answer):
            raise Refusal(f"setting.{setting}.unknown")
    if persona and await is_new_persona(turn, persona):
        await set_persona(turn, persona)
    for setting, answer in answers.items():
        if answer:
            await questions.accept(turn, setting, answer)
    if language:
        questions.accept_language(turn, language)
    return _changed(turn)


async def settings_update(
    turn: Turn,
    quiet_hours: Annotated[Text | None, Field(description='"22:00-08:00", or "off"')] = None,
    dates: Literal["day_first", "month_first"] | None = None,
    clock: Literal["24", "12"] | None = None,
    script: Literal["simplified", "traditional"] | None = None,
    saves_at_once: Annotated[bool | None, Field(description=_AT_ONCE)] = None,
) -> str:
    """Change the hours with no nags, confirming, or how dates, times and Chinese are written."""
    if quiet_hours:
        await set_quiet_hours(turn, bare(quiet_hours))
    chosen: dict[Convention, str | None] = {"dates": dates, "clock": clock, "script": script}
    for name, way in chosen.items():
        if way:
            questions.accept_convention(turn, name, way)
    if saves_at_once is not None:  # only the user may waive their own say, so this waits for it
        change_preferences(
            turn, lambda old: replace(old, saves_at_once=saves_at_once), at_once=False
        )
    return _changed(turn)


def _changed(turn: Turn) -> str:
    if not any(change.type in ("profile", "preferences") for change in turn.changes):
        raise Refusal("edit.unchanged")
    return outcome(turn, "Changed.")
