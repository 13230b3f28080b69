"""The doctor's trial of the model: a tool call, its result and a second turn, at the real size.

Many a provider takes a first request, and refuses the one that brings its own answer back.
"""

import json
from collections.abc import Sequence

import httpx2
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage

from bot.model_client import model_client
from bot.settings import Settings, StartError
from bot.wiring import features_for
from core.agent.calling import as_offered, for_the_agent
from core.agent.moves import played_back, record_of
from core.agent.on_demand import on_offer
from core.agent.prompt import system_prompt
from core.base.errors import Unavailable
from core.outside.models.client import ModelSettings, chat_model
from core.outside.models.failures import named_failures
from core.outside.models.stray_text import calls_written_in, without_thoughts

_REQUEST = "I just paid 4.50 for a coffee. Put it in my ledger."
_RESULT = "Drafted, NOT done yet. The app shows the user a card to confirm."
_FOLLOW_UP = "Thanks. How much was that again?"
_MOST_BYTES_A_TOKEN = 7  # about four is usual, so fewer tokens mean that the prompt was cut
_MORE_CONTEXT = "give it 8,192 tokens or more (Ollama: OLLAMA_CONTEXT_LENGTH; llama.cpp: -c)."
_WITH_TOOLS = "choose a DAYBOOK_MODEL that can call tools (llama.cpp also needs --jinja)."
_MENDS = {
    "model.wrong_key": "the key was refused; check OPENAI_API_KEY.",
    "model.no_credit": "its quota is spent; add credit with the provider.",
    "model.not_found": "it was not found; check DAYBOOK_MODEL, and OPENAI_BASE_URL's /v1.",
    "model.too_slow": "it took too long; raise DAYBOOK_MODEL_TIMEOUT.",
    "model.broke_off": "its answer broke off; check any proxy between here and the model.",
    "model.busy": "it is busy; try again in a minute.",
    "model.context_too_small": f"its context is too small; {_MORE_CONTEXT}",
    "model.down": "it was not reached; check OPENAI_BASE_URL and the network, or set HTTPS_PROXY.",
}
_REFUSED_LATER = (
    "it made a tool call, but refused {what}; try another DAYBOOK_MODEL, or its provider's own "
    "OPENAI_BASE_URL with no gateway between."
)


async def try_a_conversation(settings: Settings) -> str:
    async with model_client() as client:
        await _Trial(settings, client).run()
    return f"{settings.model} made a tool call, read its result and took a second turn."


class _Trial:
    def __init__(self, settings: Settings, client: httpx2.AsyncClient) -> None:
        self._seconds = settings.model_timeout
        self._system = SystemMessage(system_prompt(settings.instruction))
        self._tools = for_the_agent(features_for(settings).private.tools)
        self._offered = list(map(as_offered, on_offer(self._tools)))
        model = ModelSettings(settings.model, settings.model_key, settings.model_url, self._seconds)
        self._model = chat_model(model, client).bind_tools(self._offered)

    async def run(self) -> None:
        request = HumanMessage(_REQUEST)
        call = await self._ask([request], f"it refused the request; {_WITH_TOOLS}")
        if not call.tool_calls:
            call.content, call.tool_calls = "", calls_written_in(call.text, self._tools)
        if not call.tool_calls:
            raise StartError(self._why_no_call(call))
        moves = [call, *(ToolMessage(_RESULT, tool_call_id=c["id"]) for c in call.tool_calls)]
        answer = await self._ask([request, *moves], _REFUSED_LATER.format(what="its result"))
        closing = AIMessage("") if answer.tool_calls else answer  # no more tools are answered
        history = played_back(record_of([*moves, closing]), without_thoughts(closing.text))
        second_turn = [request, *history, HumanMessage(_FOLLOW_UP)]
        await self._ask(second_turn, _REFUSED_LATER.format(what="a second turn"))

    async def _ask(self, messages: Sequence[BaseMessage], if_refused: str) -> AIMessage:
        try:
            async with named_failures(self._seconds):
                return await self._model.ainvoke([self._system, *messages])
        except Unavailable as failure:
            mend = if_refused if failure.key == "model.refused" else _MENDS[failure.key]
            cause = f" ({failure.__cause__!r:.300})" if failure.__cause__ else ""
            raise StartError(mend + cause) from failure

    def _why_no_call(self, answer: AIMessage) -> str:
        tokens = answer.usage_metadata["input_tokens"] if answer.usage_metadata else 0
        if 0 < tokens < len(json.dumps(self._offered)) / _MOST_BYTES_A_TOKEN:
            return f"it read only {tokens} tokens; {_MORE_CONTEXT} Or {_WITH_TOOLS}"
        return f"it answered, but made no tool call; {_WITH_TOOLS}"
