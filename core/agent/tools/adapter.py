"""Makes an agent tool of a typed function whose first parameter is the Turn."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, Concatenate

from langchain_core.tools import StructuredTool, ToolException
from langchain_core.utils.json_schema import dereference_refs
from langgraph.runtime import get_runtime
from pydantic import BaseModel, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema, to_json

from core.agent.middleware import Run
from core.agent.tools.arguments import Arguments
from core.errors import Refusal
from core.locales.words import Words
from core.turn import Turn

ToolFunction = Callable[Concatenate[Turn, ...], Awaitable[object]]


def as_agent_tool(function: ToolFunction) -> StructuredTool:
    """A mistake in a call goes back to the model, in words that it can act on."""
    arguments = _arguments_of(function)

    async def call(**given: object) -> str:
        try:
            checked = arguments.model_validate(given)
        except ValidationError as error:
            raise ToolException(_problems(error)) from error
        try:
            result = await function(get_runtime(Run).context.turn, **dict(checked))
        except Refusal as refusal:
            raise ToolException(f"Not done. {Words('en').explain(refusal)}") from refusal
        return result if isinstance(result, str) else to_json(result, exclude_none=True).decode()

    return StructuredTool(
        name=function.__name__,
        description=" ".join((function.__doc__ or "").split()),
        args_schema=_schema(arguments),
        coroutine=call,
        handle_tool_error=True,
    )


def _arguments_of(function: ToolFunction) -> type[BaseModel]:
    _turn, *parameters = inspect.signature(function).parameters.values()
    fields: dict[str, Any] = {
        parameter.name: (
            parameter.annotation,
            ... if parameter.default is parameter.empty else parameter.default,
        )
        for parameter in parameters
    }
    return create_model(function.__name__, __base__=Arguments, **fields)


def _problems(error: ValidationError) -> str:
    problems = (f"{'.'.join(map(str, found['loc']))}: {found['msg']}" for found in error.errors())
    return f"Not done. Mend these arguments and call again: {'; '.join(problems)}"


def _schema(arguments: type[BaseModel]) -> JsonSchemaValue:
    schema = dereference_refs(arguments.model_json_schema(schema_generator=_BriefSchema))
    schema.pop("$defs", None)
    return schema


class _BriefSchema(GenerateJsonSchema):
    """Leaves out what tells a model nothing, since every byte is sent with every call."""

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        if schema.get("default") is None:
            return self.generate_inner(schema["schema"])
        return super().default_schema(schema)

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        full = super().model_schema(schema)
        return {key: full[key] for key in ("type", "properties", "required") if key in full}

    def field_title_should_be_set(self, _schema: object) -> bool:
        return False
