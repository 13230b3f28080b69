"""Guards around each call to the model."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, HumanMessage

from core.agent.model import named_failures
from core.errors import Unavailable
from core.turn import Turn

MOST_MODEL_CALLS = 12

_BROKEN_CALL = "<app>Your tool call's arguments were not valid JSON. Call the tool again.</app>"


@dataclass
class Run:
    """The agent's runtime context. The user comes from here, never from a tool's arguments."""

    turn: Turn
    model_calls: int = 0


class Guard(AgentMiddleware[AgentState[Any], Run]):
    """Bounds the calls of a turn, and asks again after a broken tool call.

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
            answer = response.result[-1]
            if not (isinstance(answer, AIMessage) and answer.invalid_tool_calls):
                return response
            asked = request.override(messages=[*request.messages, HumanMessage(_BROKEN_CALL)])
        raise Unavailable("model.went_in_circles")
