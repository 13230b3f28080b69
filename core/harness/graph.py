"""The harness: load a turn, pass it through the graph and record it, within one error boundary."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command

from core.base.errors import Unavailable
from core.base.trace import Trace
from core.harness import failure
from core.harness.agent import agent
from core.harness.direct import direct
from core.harness.group import group
from core.harness.listen import listen
from core.harness.load import first_node, load
from core.harness.onboarding import onboarding
from core.harness.pending import pending
from core.harness.record import commit, record
from core.harness.state import Next, Parts
from core.harness.unlock import unlock
from core.turn.incoming import FrontEnd, Incoming
from core.turn.turn import Turn
from db.errors import TRANSIENT_ERRORS

_Node = Callable[[Turn], Awaitable[Next]]


class _State(TypedDict):
    turn: Turn


class Harness:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        graph = StateGraph(_State)

        def add(name: Next, node: _Node, *onward: Next) -> None:
            graph.add_node(name, partial(_visit, name, node), destinations=(*onward, END))

        add("group", group, "pending")
        add("listen", listen, "onboarding", "pending")
        add("unlock", unlock, "onboarding", "pending")
        add("onboarding", onboarding, "pending")
        add("pending", pending, "direct", "agent")
        add("direct", direct, "agent")
        add("agent", partial(agent, assistant=parts.agent))
        entrances = ("group", "listen", "unlock", "onboarding", "pending")
        graph.add_conditional_edges(START, _enter, list(entrances))
        self._graph = graph.compile()

    async def handle(self, incoming: Incoming, front: FrontEnd) -> Turn:
        """Serve one message. Its replies go to the outbox.

        This raises only if the database fails. The message then stays open for another try.
        """
        trace = Trace(route=["load"])  # it outlasts a turn that fails
        try:
            turn = await load(self.parts, incoming, front, trace)
            await self._graph.ainvoke(_State(turn=turn))
            await record(turn, self.parts)
        except TRANSIENT_ERRORS:
            raise
        except Exception as error:  # noqa: BLE001 - this is the error boundary
            return await self._fail(incoming, front, trace, error)
        return turn

    async def set_aside(self, incoming: Incoming, front: FrontEnd) -> Turn:
        """Give up on a message that keeps killing its turn."""
        error = Unavailable("error.set_aside")
        return await self._fail(incoming, front, Trace(route=["load"]), error)

    async def _fail(
        self, incoming: Incoming, front: FrontEnd, trace: Trace, error: Exception
    ) -> Turn:
        """End a message with an explanation in place of its turn."""
        turn = await load(self.parts, incoming, front, trace)
        failure.explain(turn, error)
        await commit(turn)
        return turn


async def _enter(state: _State) -> Next:
    """Async, or LangGraph would run it in a thread."""
    return first_node(state["turn"])


async def _visit(name: Next, node: _Node, state: _State) -> Command[str]:
    turn = state["turn"]
    turn.trace.route.append(name)
    onward = await node(turn)
    return Command(goto=END if onward == "record" else onward)
