"""The agent's loop: ask the model, check its answer, make its calls, and ask again."""

import asyncio
import re
from collections.abc import Sequence
from functools import partial

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage

from core.agent.calling import as_offered, result_of
from core.agent.claims import claims_in
from core.agent.on_demand import Families, offer_those_called, on_offer
from core.agent.run import Fault, Run, has_something_to_show
from core.base.errors import Unavailable
from core.outside.models.chunks import ran_out_of_room
from core.outside.models.failures import named_failures
from core.outside.models.stray_text import (
    calls_written_in,
    looks_like_a_call,
    parrots_the_app,
    without_thoughts,
)
from core.turn.tool import Toolbox

MOST_MODEL_CALLS = 12

_UNFINISHED_WORD = re.compile(r"[A-Za-z'’]+\Z")


class Loop:
    """LangChain's `create_agent` would need all these guards too, and a second graph each turn."""

    def __init__(self, model: BaseChatModel, rules: str, tools: Toolbox, seconds: float) -> None:
        self._model = model
        self._rules = SystemMessage(rules)
        self._tools = tools
        self._offered = {name: as_offered(tool) for name, tool in tools.items()}  # not on each call
        self._seconds = seconds

    async def moves_after(self, run: Run, asked: Sequence[AnyMessage]) -> list[AnyMessage]:
        """The model's answers, each followed by the results of its calls."""
        moves: list[AnyMessage] = []
        while True:
            answer = await self._next_answer(run, [self._rules, *asked, *moves])
            moves.append(answer)
            if not answer.tool_calls:
                return moves
            calls = (result_of(run, self._tools, call) for call in answer.tool_calls)
            moves += await asyncio.gather(*calls)

    async def _next_answer(self, run: Run, messages: list[AnyMessage]) -> AIMessage:
        """After one that will not do, the model is told why and asked again."""
        said = "" if self._is_stray(run.words_with_writes) else run.words_with_writes
        if run.is_done and said == run.last_words:
            return AIMessage("")
        correction: list[AnyMessage] = []
        while run.model_calls < MOST_MODEL_CALLS:
            answer = await self._ask(run, [*messages, *correction])
            fault = self._fault_in(run, answer)
            if fault is None or (fault in run.corrected and fault is not Fault.BROKEN_CALL):
                if fault is Fault.OUT_OF_ROOM:
                    raise Unavailable("model.broke_off")
                run.last_words = answer.text or ("" if answer.tool_calls else said)
                run.last_fault, run.is_cut_short = fault, ran_out_of_room(answer)
                run.expect_calls(len(answer.tool_calls))
                offer_those_called(run.turn, answer.tool_calls)
                return answer
            run.corrected.add(fault)
            correction = _correction(answer, fault)
        raise Unavailable("model.went_in_circles")

    async def _ask(self, run: Run, messages: list[AnyMessage]) -> AIMessage:
        run.model_calls += 1
        tools = on_offer(self._tools, run.turn.state(Families).asked_for)
        with run.turn.trace.step("model") as step:
            async with named_failures(self._seconds):
                answer = await self._model.ainvoke(
                    messages,
                    tools=[self._offered[tool.name] for tool in tools],
                    listener=partial(self._preview, run),
                )
            step.count_tokens(answer.usage_metadata)
            if isinstance(answer.content, str):
                answer.content = without_thoughts(answer.content)
            if not answer.tool_calls and (calls := calls_written_in(answer.text, self._tools)):
                answer.content, answer.tool_calls = "", calls
            step.result = ", ".join(call["name"] for call in answer.tool_calls)
        return answer

    def _fault_in(self, run: Run, answer: AIMessage) -> Fault | None:
        has_calls = answer.tool_calls or answer.invalid_tool_calls
        if ran_out_of_room(answer) and (has_calls or not answer.text):
            return Fault.OUT_OF_ROOM
        if answer.invalid_tool_calls:
            return Fault.BROKEN_CALL
        if answer.tool_calls:
            return None
        if not (answer.text or has_something_to_show(run.turn)):
            return Fault.SILENCE
        if looks_like_a_call(answer.text, self._tools):
            return Fault.WRITTEN_CALL
        if parrots_the_app(answer.text):
            return Fault.PARROTING
        return Fault.FALSE_CLAIM if run.is_false(answer.text) else None

    def _preview(self, run: Run, so_far: str) -> None:
        run.turn.front.show_draft(partial(self._fit_to_show, so_far))

    def _fit_to_show(self, so_far: str) -> str:
        """Nothing that the finished answer might be refused for."""
        text = without_thoughts(_UNFINISHED_WORD.sub("", so_far))
        is_suspect = "{" in text or text.startswith("<") or self._is_stray(text)
        return "" if is_suspect or any(claims_in(text)) else text

    def _is_stray(self, text: str) -> bool:
        return looks_like_a_call(text, self._tools) or parrots_the_app(text)


def _correction(answer: AIMessage, fault: Fault) -> list[AnyMessage]:
    told = HumanMessage(f"<app>{fault.value}</app>")
    if not answer.text:  # Mistral refuses an empty answer, and a user's straight after a tool's
        return [AIMessage("…"), told]
    return [AIMessage(answer.text, additional_kwargs=answer.additional_kwargs), told]
