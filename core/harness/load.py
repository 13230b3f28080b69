"""The first node: start a Turn from the user's stored profile."""

from dataclasses import replace

from langgraph.runtime import Runtime
from langgraph.types import Command

from core.harness.state import Arrived, Next
from core.incoming import FrontEnd, Incoming, Sender
from core.locales.language import written_in
from core.profile.questions import is_set_up
from core.services import Services
from core.turn import Turn
from db import users
from db.users import Profile


async def load(state: Arrived, runtime: Runtime[Services]) -> Next:
    turn = await start_turn(runtime.context, state["front"], state["incoming"])
    return Command(
        update={"turn": turn}, goto="pending" if is_set_up(turn.profile) else "onboarding"
    )


async def start_turn(services: Services, front: FrontEnd, incoming: Incoming) -> Turn:
    sender = incoming.sender
    stored = await users.get(services.pool, sender.id)
    profile = stored or _newcomer(sender)
    if sender.language and not profile.language_is_chosen:
        profile = replace(profile, language=sender.language)
    has_own_words = not (incoming.command or incoming.is_forwarded)
    written = written_in(incoming.text) if has_own_words else None
    return Turn(services, front, incoming, stored, profile, written or profile.language)


def _newcomer(sender: Sender) -> Profile:
    return Profile(
        id=sender.id,
        name="",
        timezone="UTC",
        currency="USD",
        language="en",
        language_is_chosen=False,
        setup_stage=0,
    )
