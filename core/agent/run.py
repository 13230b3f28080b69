"""One run of the agent, as its loop and its calls both see it."""

import asyncio
from dataclasses import dataclass, field
from enum import Enum

from core.agent.claims import claims_in
from core.agent.waiting_cards import Reworked
from core.turn.tool import ToolCalls
from core.turn.turn import Turn


class Fault(Enum):
    """What can be wrong with an answer, and what the model is told of it."""

    BROKEN_CALL = "Your tool call's arguments were not valid JSON. Call the tool again."
    WRITTEN_CALL = (
        "That was text, so no tool ran. Make a real tool call, or answer the user in plain words."
    )
    PARROTING = "That repeats my note. Call a tool, or answer the user in your own words."
    OUT_OF_ROOM = "You ran out of room, so no tool ran. Think less, and make fewer calls at a time."
    SILENCE = "Your answer was empty. Call a tool, or answer the user."
    FALSE_CLAIM = (
        "You said that something was or will be saved, set or deleted, but no tool call of yours "
        "did that in this turn. Call the tool now. If it was done earlier, say that it already is "
        "so. Otherwise answer again without saying so."
    )


@dataclass
class Run:
    """The user comes from here, never from a tool's arguments."""

    turn: Turn
    model_calls: int = 0
    corrected: set[Fault] = field(default_factory=set)
    last_words: str = ""
    last_fault: Fault | None = None
    is_cut_short: bool = False
    # Calls come side by side, but one write may build on another, as an entry on a new category.
    writing: asyncio.Lock = field(default_factory=asyncio.Lock)
    _unread_calls: int = 0
    _has_last_call: bool = False

    @property
    def is_done(self) -> bool:
        """Whether the model has said that it is, and has no result left to read."""
        return self._has_last_call and not self._unread_calls

    @property
    def words_with_writes(self) -> str:
        """What the model said along with its last calls, if no result can have changed that."""
        is_unfit = self._unread_calls or not self.last_words or self.is_false(self.last_words)
        return "" if is_unfit else self.last_words

    def expect_calls(self, count: int) -> None:
        self._unread_calls, self._has_last_call = count, False

    def settle_call(self, *, is_last: bool) -> None:
        """For a call whose result the model need not read."""
        self._unread_calls -= 1
        self._has_last_call |= is_last

    def is_false(self, answer: str) -> bool:
        changes = [*self.turn.changes, *self.turn.state(Reworked).changes]
        claims = claims_in(answer, self.turn.state(ToolCalls).looked_up)
        return not all(claim.is_borne_out_by(changes) for claim in claims)


def has_something_to_show(turn: Turn) -> bool:
    return bool(turn.changes or turn.replies or turn.state(ToolCalls).writes)
