"""The node for everything else: the agent answers, and its tools plan Changes."""

from langgraph.types import Command

from core.harness.state import Next, State


async def agent(state: State) -> Next:
    turn = state["turn"]
    if turn.services.agent:
        turn.front.show_typing()
        turn.model_answer = await turn.services.agent.answer(turn)
    if turn.model_answer:
        turn.say(turn.model_answer)
    elif not (turn.changes or turn.replies):
        turn.say(turn.words("agent.no_answer"))
    return Command(goto="record")
