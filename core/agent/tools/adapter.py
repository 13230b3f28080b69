"""Hands a Tool to LangChain."""

from typing import Any

from langchain_core.messages.tool import tool_call
from langchain_core.tools import StructuredTool
from langgraph.runtime import get_runtime

from core.agent.run import Run
from core.agent.tools.schema import brief_schema
from core.agent.tools.tool import Tool, ToolError, as_text

_DONE = "done"  # explained once, in the system prompt


def as_offered(tool: Tool) -> dict[str, Any]:
    """In the form that a request carries."""
    schema = brief_schema(tool.arguments)
    if tool.writes:
        schema["properties"][_DONE] = {"type": "boolean"}
    function = {"name": tool.name, "description": tool.description, "parameters": schema}
    return {"type": "function", "function": function}


def as_agent_tool(tool: Tool) -> StructuredTool:
    async def call(**given: object) -> str:
        run, made = get_runtime(Run).context, tool_call(name=tool.name, args=dict(given), id=None)
        says_done = given.pop(_DONE, False) is True
        planned = list(run.turn.changes)
        try:
            result = await tool.call(run.turn, given)
        except ToolError as error:
            return str(error)
        is_a_write = tool.writes and run.turn.changes != planned
        if is_a_write:
            run.written.append(made)
        if is_a_write or tool.ends_turn:
            run.unsettled -= 1
            run.was_called_done |= says_done or tool.ends_turn
        return as_text(result)

    any_arguments = {"type": "object", "properties": {}}  # the Tool checks them itself
    return StructuredTool(
        name=tool.name, description=tool.description, args_schema=any_arguments, coroutine=call
    )
