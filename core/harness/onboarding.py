"""The node for someone who has not yet given a name, a time zone and a currency."""

from langgraph.types import Command

from core.harness.state import Next, State
from core.profile.onboarding import take_message


async def onboarding(state: State) -> Next:
    turn = state["turn"]
    turn.trace.route.append("onboarding")
    # The questions' buttons are those of /settings, and nobody has to sign up in order to leave.
    if turn.incoming.tap or turn.incoming.command == "forgetme":
        return Command(goto="pending")
    await take_message(turn)
    return Command(goto="record")
