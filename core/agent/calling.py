"""Offering tools to the model, and making the calls that it asks for."""

from contextlib import nullcontext
from typing import Any

from langchain_core.messages import ToolCall, ToolMessage

from core.agent.on_demand import with_a_way_to_more
from core.agent.run import Run
from core.agent.schema import brief_schema
from core.turn.arguments import Planned
from core.turn.tool import REPEATED, Tool, Toolbox, ToolError, as_text

_DONE = "done"  # explained once, in the system prompt


def for_the_agent(toolbox: Toolbox) -> Toolbox:
    return with_a_way_to_more({name: t for name, t in toolbox.items() if not t.is_for_flows_only})


def as_offered(tool: Tool) -> dict[str, Any]:
    """In the form that a request carries."""
    schema = brief_schema(tool.arguments)
    if tool.makes_a_card or not schema["properties"]:  # some providers refuse an empty object
        schema["properties"][_DONE] = {"type": "boolean"}
    function = {"name": tool.name, "description": tool.description, "parameters": schema}
    return {"type": "function", "function": function}


async def result_of(run: Run, tools: Toolbox, call: ToolCall) -> ToolMessage:
    try:
        text = await _make(run, tools, call)
    except ToolError as error:
        text = str(error)
    return ToolMessage(text, name=call["name"], tool_call_id=call["id"])


async def _make(run: Run, tools: Toolbox, call: ToolCall) -> str:
    tool, given = tools.get(call["name"]), dict(call["args"])
    if tool is None:
        raise ToolError(f"Not done: there is no such tool. The tools are: {', '.join(tools)}.")
    says_done = given.pop(_DONE, False) is True
    async with run.writing if tool.makes_a_card else nullcontext():
        result = await tool.call(run.turn, given)
    if isinstance(result, Planned):  # a model that repeats itself has nothing more to do
        run.settle_call(is_last=says_done or result is REPEATED)
    return as_text(result)
