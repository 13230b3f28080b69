"""Guards around each call to the model."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, AnyMessage, BaseMessage, HumanMessage

from core.agent.claims import claims_a_change
from core.agent.model import named_failures
from core.errors import Unavailable
from core.turn import Turn

MOST_MODEL_CALLS = 12

_BROKEN_CALL = "<app>Your tool call's arguments were not valid JSON. Call the tool again.</app>"
_FALSE_CLAIM = (
    "<app>Nothing was changed in this turn: you called no tool that writes. Call the tool now, "
    "or answer again without saying that you saved anything.</app>"
)


@dataclass
class Run:
    """The agent's runtime context. The user comes from here, never from a tool's arguments."""

    turn: Turn
    model_calls: int = 0
    was_corrected: bool = False
    last_words: str = ""


class Guard(AgentMiddleware[AgentState[Any], Run]):
    """Bounds the calls of a turn, and asks again after a broken call or a false claim.

    LangChain would otherwise loop almost for ever, and end silently on arguments that do not parse.
    """

    async def awrap_model_call(
        self,
        request: ModelRequest[Run],
        handler: Callable[[ModelRequest[Run]], Awaitable[ModelResponse]],
    ) -> ModelResponse:
        run = request.runtime.context
        asked = request
        while run.model_calls < MOST_MODEL_CALLS:
            run.model_calls += 1
            with named_failures():
                response = await handler(asked)
            correction = _correction(run, response.result[-1])
            if correction is None:
                run.last_words = response.result[-1].text
                return response
            asked = request.override(messages=[*request.messages, *correction])
        raise Unavailable("model.went_in_circles")


def _correction(run: Run, answer: BaseMessage) -> list[AnyMessage] | None:
    """What to add to the conversation before asking again, if the answer will not do."""
    if not isinstance(answer, AIMessage):
        return None
    if answer.invalid_tool_calls:
        return [HumanMessage(_BROKEN_CALL)]
    is_false = not (answer.tool_calls or run.turn.changes) and claims_a_change(answer.text)
    if is_false and not run.was_corrected:
        run.was_corrected = True
        return [AIMessage(answer.text), HumanMessage(_FALSE_CLAIM)]
    return None
