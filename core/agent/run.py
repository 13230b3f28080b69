"""One run of the agent, as its middleware and its tools both see it."""

from dataclasses import dataclass, field
from enum import Enum

from langchain_core.messages import ToolCall

from core.agent.claims import claims_in
from core.turn import Turn

_LOOK_UPS = ("schedule_list", "schedule_get", "memory_list")


class Fault(Enum):
    """What can be wrong with an answer, and what the model is told of it."""

    BROKEN_CALL = "Your tool call's arguments were not valid JSON. Call the tool again."
    WRITTEN_CALL = (
        "That was text, so no tool ran. Make a real tool call, or answer the user in plain words."
    )
    PARROTING = "That repeats my note. Call a tool, or answer the user in your own words."
    SILENCE = "Your answer was empty. Call a tool, or answer the user."
    FALSE_CLAIM = (
        "You said that something was saved, set or deleted, but no tool call of yours did that in "
        "this turn. Call the tool now, or answer again without saying so."
    )


@dataclass
class Run:
    """The agent's runtime context. The user comes from here, never from a tool's arguments."""

    turn: Turn
    model_calls: int = 0
    corrected: set[Fault] = field(default_factory=set)
    written: list[ToolCall] = field(default_factory=list)  # the calls that planned a change
    unsettled: int = 0  # of the model's latest calls, those whose result it has yet to read
    was_called_done: bool = False
    last_words: str = ""
    last_fault: Fault | None = None

    @property
    def is_done(self) -> bool:
        return self.was_called_done and not self.unsettled

    def has_written(self, call: ToolCall) -> bool:
        return any((c["name"], c["args"]) == (call["name"], call["args"]) for c in self.written)

    def is_false(self, answer: str) -> bool:
        has_looked_up = any(step.name.startswith(_LOOK_UPS) for step in self.turn.trace.steps)
        claims = claims_in(answer, has_looked_up=has_looked_up)
        return not all(claim.is_borne_out_by(self.turn.changes) for claim in claims)
