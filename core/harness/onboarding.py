"""The node for someone who has not yet given a name, a time zone and a currency."""

from langgraph.types import Command

from core.harness.state import Next, State
from core.profile.onboarding import take_message


async def onboarding(state: State) -> Next:
    turn = state["turn"]
    turn.trace.route.append("onboarding")
    if turn.incoming.tap:  # the questions' buttons are the same ones that /settings uses
        return Command(goto="pending")
    await take_message(turn)
    return Command(goto="record")
