"""The node for someone who has not yet given a name, a time zone and a currency."""

from core.harness.state import Next
from core.profile.onboarding import take_message
from core.turn.feature import Features
from core.turn.turn import Turn


async def onboarding(turn: Turn) -> Next:
    command = Features.of(turn).command_in(turn.incoming)
    # The questions' buttons are those of /settings.
    if turn.incoming.tap or (command and not command.needs_profile):
        return "pending"
    await take_message(turn)
    return "record"
