"""The agent: built once, and the same for every user."""

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import HumanMessage, SystemMessage

from core.agent.middleware import Guard, Run
from core.agent.model import named_failures
from core.agent.prompt import SYSTEM_PROMPT, conversation
from core.agent.tools.adapter import as_agent_tool
from core.agent.tools.tool import Toolbox
from core.text import clean
from core.turn import Turn
from db import categories, history

_REMEMBERED_TURNS = 6


class Agent:
    def __init__(self, model: BaseChatModel, tools: Toolbox) -> None:
        self._model = model
        self._graph = create_agent(
            model,
            tools=[as_agent_tool(tool) for tool in tools.values() if not tool.is_for_flows_only],
            system_prompt=SYSTEM_PROMPT,
            middleware=[Guard()],
            context_schema=Run,
        )

    async def answer(self, turn: Turn) -> str:
        """The model's closing words. What its tools planned is in the turn."""
        earlier = await history.recent(turn.pool, turn.user_id, _REMEMBERED_TURNS)
        own = [stored.row for stored in await categories.own(turn.pool, turn.user_id)]
        turn.sources += [turn.incoming.text, *(exchange.said for exchange in earlier)]
        run = Run(turn)
        await self._graph.ainvoke({"messages": [*conversation(turn, earlier, own)]}, context=run)
        return clean(run.last_words)

    async def compose(self, turn: Turn, task: str, material: str) -> str:
        """One call with no tools."""
        with turn.trace.step("model"), named_failures():
            answer = await self._model.ainvoke([SystemMessage(task), HumanMessage(material)])
        return clean(answer.text)
