"""The agent: built once, and the same for every user."""

from dataclasses import dataclass
from functools import cache

from langchain_core.language_models import BaseChatModel

from core.agent.background import gather_background
from core.agent.calling import for_the_agent
from core.agent.conversations.summaries import Summaries
from core.agent.loop import Loop
from core.agent.moves import record_of
from core.agent.prompt import conversation, system_prompt
from core.agent.run import Fault, Run
from core.base.outside_text import holds_outside_text
from core.base.text import clean
from core.turn.feature import Features
from core.turn.turn import Turn


@dataclass(frozen=True)
class Answer:
    text: str  # empty if the model had nothing to say that is fit to show
    is_a_false_claim: bool
    is_cut_short: bool
    has_read_outside_text: bool
    moves: str | None


class Agent:
    def __init__(
        self, model: BaseChatModel, summaries: Summaries, instruction: str, seconds: float
    ) -> None:
        self.summaries = summaries
        self._model, self._instruction, self._seconds = model, instruction, seconds
        # One for each audience, so that a group's agent does not even hold a private tool.
        self.loop_for = cache(self._new_loop)

    def _new_loop(self, features: Features) -> Loop:
        rules = system_prompt(self._instruction, features.audience)
        return Loop(self._model, rules, for_the_agent(features.tools), self._seconds)

    async def answer(self, turn: Turn) -> Answer:
        """The model's closing words. What its tools planned is in the turn."""
        asked, run = conversation(turn, await gather_background(turn)), Run(turn)
        moves = await self.loop_for(Features.of(turn)).moves_after(run, asked)
        return Answer(
            text="" if run.last_fault else clean(run.last_words),
            is_a_false_claim=run.last_fault is Fault.FALSE_CLAIM,
            is_cut_short=run.is_cut_short,
            has_read_outside_text=any(holds_outside_text(move.text) for move in moves),
            moves=record_of(moves),
        )
