"""A tool: a typed async function whose first parameter is the Turn.

Nothing here needs a model or its libraries, so that flows and routines can run without them.
"""

import inspect
import json
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any, Concatenate, Protocol, runtime_checkable

from pydantic import BaseModel, JsonValue, ValidationError, create_model
from pydantic_core import to_json, to_jsonable_python

from core.base.errors import Refusal, Unavailable
from core.outside.addresses import addresses_in
from core.turn.arguments import Arguments, Planned
from core.turn.examples import example_entry
from core.turn.turn import Turn
from core.words.catalog import Words
from db.errors import TRANSIENT_ERRORS

log = logging.getLogger(__name__)

REPEATED = Planned("You already did this in this turn.")

ToolFunction = Callable[Concatenate[Turn, ...], Awaitable[object]]


@runtime_checkable
class Showable(Protocol):
    """A result that can be put before the user with no model to word it."""

    def shown(self, turn: Turn, /) -> str: ...


class ToolError(Exception):
    """A call that did nothing. The message is for the model, in words that it can act on."""


@dataclass
class ToolCalls:
    """What the calls of one turn have come to."""

    # Each call that planned something, with the number of the model's answer that made it.
    writes: dict[str, int] = field(default_factory=dict)
    looked_up: set[str] = field(default_factory=set)  # the tools that read, and found something
    # Web addresses that the user or a tool gave. No other may be opened.
    addresses: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Tool:
    function: ToolFunction
    _: KW_ONLY
    makes_a_card: bool = False  # so the model may mark the turn as done with it
    echoes: bool = False  # a model can choose what its result says, so it vouches for no address
    suits_routines: bool = False  # it only reads, and needs neither a model nor a message
    shows_itself: bool = False  # its result is Showable
    is_for_flows_only: bool = False
    is_a_node: bool = True  # a flow inside a flow would slip past the limits
    needs: str | None = None  # an option, without which it is not offered
    family: str | None = None  # if set, the model is given it only when it asks for that family

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def description(self) -> str:
        return " ".join((self.function.__doc__ or "").split())

    @cached_property
    def arguments(self) -> type[BaseModel]:
        _turn, *parameters = inspect.signature(self.function).parameters.values()
        fields: dict[str, Any] = {
            parameter.name: (
                parameter.annotation,
                ... if parameter.default is parameter.empty else parameter.default,
            )
            for parameter in parameters
        }
        return create_model(self.name, __base__=Arguments, **fields)

    async def call(self, turn: Turn, given: Mapping[str, object]) -> object:
        """A write that the model already made in an earlier answer is not made again."""
        signature = f"{self.name} {json.dumps(given, sort_keys=True)}"
        calls, answers_so_far = turn.state(ToolCalls), len(turn.trace.model_calls)
        if calls.writes.get(signature, answers_so_far) < answers_so_far:
            return REPEATED
        with turn.trace.step(self.name, as_text(given)) as step:
            result = await self._checked_call(turn, given)
            step.result = as_text(result)
            if not self.echoes:
                calls.addresses |= addresses_in(step.result) - addresses_in(as_text(given))
        if isinstance(result, Planned):
            calls.writes[signature] = answers_so_far
        elif result:
            calls.looked_up.add(self.name)
        return result

    def _check(self, given: Mapping[str, object]) -> BaseModel:
        known = self.arguments.model_fields
        if not (known or any(given.values())):  # small models send {"": ""} rather than nothing
            return self.arguments()
        try:
            return self.arguments.model_validate(given)
        except ValidationError as error:
            problems = problems_in(error)
            if given.keys() - known.keys():
                problems.append(f"this tool takes {', '.join(known) or 'no arguments'}")
            mend = "; ".join(problems)
            raise ToolError(f"Not done. Mend these arguments and call again: {mend}") from error

    async def _checked_call(self, turn: Turn, given: Mapping[str, object]) -> object:
        checked = self._check(given)
        try:
            return await self.function(turn, **dict(checked))
        except Refusal as refusal:
            cause = Words("en").explain(refusal)
            raise ToolError(
                f"Not done. {cause} If your arguments caused this, call again."
            ) from refusal
        except Unavailable as failure:
            cause = Words("en")(failure.key, coffee=example_entry(turn))
            raise ToolError(f"Not done. {cause}") from failure
        except (ToolError, *TRANSIENT_ERRORS):
            raise
        except Exception as error:
            log.exception("The tool %s failed", self.name)
            raise ToolError("Not done: this tool is broken. Tell the user so.") from error


Toolbox = Mapping[str, Tool]


def as_text(result: object) -> str:
    if isinstance(result, str):
        return result
    return to_json(_without_nulls(to_jsonable_python(result))).decode()


def _without_nulls(value: JsonValue) -> JsonValue:
    """Pydantic leaves out only a model's, and most results are dataclasses."""
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    return list(map(_without_nulls, value)) if isinstance(value, list) else value


def problems_in(error: ValidationError) -> list[str]:
    return [f"{'.'.join(map(str, found['loc']))}: {found['msg']}" for found in error.errors()]
