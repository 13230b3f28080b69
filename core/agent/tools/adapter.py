"""Hands a Tool to LangChain."""

from langchain_core.tools import StructuredTool
from langgraph.runtime import get_runtime

from core.agent.middleware import Run
from core.agent.tools.schema import brief_schema
from core.agent.tools.tool import Tool, ToolError, as_text


def as_agent_tool(tool: Tool) -> StructuredTool:
    async def call(**given: object) -> str:
        try:
            return as_text(await tool.call(get_runtime(Run).context.turn, given))
        except ToolError as error:
            return str(error)

    return StructuredTool(
        name=tool.name,
        description=tool.description,
        args_schema=brief_schema(tool.arguments),
        coroutine=call,
    )
