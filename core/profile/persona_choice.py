"""Choosing a persona, by button, in one's own words or by tool."""

from dataclasses import replace

from core.base.errors import Refusal
from core.base.text import bare, one_line
from core.profile.personas import LONGEST_PERSONA, MANNERS, persona_name
from core.profile.preferences import change_preferences
from core.turn.actions import action
from core.turn.following import Following
from core.turn.replies import Button, in_rows
from core.turn.requests import is_complete_request
from core.turn.turn import Turn
from core.words.catalog import Words
from core.words.language import LANGUAGES
from core.words.short_answers import NO

_QUESTION = "persona"


async def ask_for_persona(turn: Turn) -> None:
    buttons = [
        Button(label=persona_name(turn.words, key), action=action("set_persona", key))
        for key in MANNERS
    ]
    turn.say(turn.words("persona.ask"), in_rows(buttons), _QUESTION)


async def answer_question(turn: Turn) -> bool:
    if not turn.state(Following).is_direct or is_complete_request(turn, beyond_doubt=True):
        return False
    if bare(turn.incoming.text) in NO:
        turn.retire(_QUESTION)
        turn.say(turn.words("persona.kept"))
    else:
        await choose_persona(turn, turn.incoming.text)
    return True


async def choose_persona(turn: Turn, wanted: str) -> None:
    await set_persona(turn, wanted)
    turn.retire(_QUESTION)


async def set_persona(turn: Turn, wanted: str) -> None:
    change_preferences(turn, lambda old: replace(old, persona=_read(wanted)))


async def is_new_persona(turn: Turn, wanted: str) -> bool:
    return _read(wanted) != turn.preferences.persona


def _read(wanted: str) -> str:
    by_name = {bare(persona_name(Words(each), key)): key for each in LANGUAGES for key in MANNERS}
    persona = by_name.get(bare(wanted)) or one_line(wanted)
    if not 0 < len(persona) <= LONGEST_PERSONA:
        raise Refusal("persona.too_long", most=LONGEST_PERSONA)
    return persona
