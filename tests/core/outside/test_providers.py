"""The model's client, against stand-ins that refuse as each provider does."""

import json
from contextlib import asynccontextmanager
from itertools import permutations

import openai
import pytest
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from bot.model_trial import try_a_conversation
from bot.settings import Settings, StartError
from core.agent.calling import as_offered, for_the_agent
from core.agent.moves import played_back, record_of
from core.base.errors import Unavailable
from core.harness.features import FEATURES
from core.outside.models.client import ModelSettings, chat_model
from core.outside.models.failures import named_failures
from core.turn.feature import Audiences
from tests.support import providers
from tests.support.providers import (
    ANSWER,
    DeepSeek,
    Gemini,
    Mistral,
    OpenAi,
    OpenAiWithNoReasoning,
    OpenRouter,
    Provider,
)
from tests.support.servers import serving

ALL = (Provider, DeepSeek, Gemini, OpenRouter, Mistral, OpenAi)
AUDIENCES = Audiences(FEATURES, ["flows", "mcp", "search"])
ASKED = HumanMessage("What time is it?")
SPENT = {"code": "insufficient_quota", "message": "You exceeded your current quota."}
FAILED = {"id": "1", "model": "m", "status": "failed", "output": [], "error": SPENT}


@pytest.fixture
def connected(monkeypatch):
    @asynccontextmanager
    async def connect(handler, *, is_openai):
        async with serving(handler) as url, openai.DefaultAsyncHttpxClient() as client:
            monkeypatch.setattr("core.outside.models.client.OPENAI_URL", url)
            model = chat_model(ModelSettings("m", "key", None if is_openai else url, 40), client)
            yield model.bind_tools([as_offered(AUDIENCES.private.tools["now_time"])])

    return connect


@pytest.fixture
def talking_to(connected):
    return lambda provider: connected(provider.handle, is_openai=isinstance(provider, OpenAi))


async def take_turn(model, history=()):
    """Returns the turn as it is stored."""
    call = await model.ainvoke([*history, ASKED])
    moves = [call, ToolMessage("12:00:07", tool_call_id=call.tool_calls[0]["id"])]
    answer = await model.ainvoke([*history, ASKED, *moves])
    assert answer.text == ANSWER
    return record_of([*moves, answer])


def recalled(record):
    return [ASKED, *played_back(record, ANSWER)]


def with_no_provider(record):
    """As the first release stored it."""
    moves = json.loads(record)
    for move in moves:
        del move["provider"]
    return json.dumps(moves)


@pytest.mark.parametrize("kind", ALL)
@pytest.mark.parametrize("as_stored", [str, with_no_provider])
async def test_a_provider_gets_its_own_calls_back_and_refuses_nothing(talking_to, kind, as_stored):
    provider = kind()
    async with talking_to(provider) as model:
        await take_turn(model, recalled(as_stored(await take_turn(model))))
    assert provider.refusals == []
    assert "<app>" not in json.dumps(provider.requests[-1])


@pytest.mark.parametrize("as_stored", [str, with_no_provider])
async def test_a_conversation_goes_on_with_any_other_provider(talking_to, as_stored):
    records = {}
    for kind in ALL:
        async with talking_to(kind()) as model:
            records[kind] = as_stored(await take_turn(model))
    for before, after in permutations(ALL, 2):
        provider = after()
        async with talking_to(provider) as model:
            await take_turn(model, recalled(records[before]))
        assert "12:00:07" in json.dumps(provider.requests[-2]), "the earlier result was lost"
        if as_stored is str and after is not DeepSeek:  # which has to say what it wants
            assert provider.refusals == []


async def test_deepseek_takes_a_turn_that_ended_with_no_words(talking_to):
    deepseek = DeepSeek()
    async with talking_to(deepseek) as model:
        call = await model.ainvoke([ASKED])
        moves = [call, ToolMessage("Done.", tool_call_id=call.tool_calls[0]["id"]), AIMessage("")]
        await take_turn(model, [ASKED, *played_back(record_of(moves), "")])
    answers = providers.answers_in(deepseek.requests[1])
    assert [answer["reasoning_content"] for answer in answers] == ["Let me look.", ""]
    assert deepseek.refusals == []


async def test_encrypted_reasoning_is_asked_for_until_a_model_refuses_it(talking_to):
    for provider, asked in (
        (OpenAi(), [True] * 2),
        (OpenAiWithNoReasoning(), [True, False, False]),
    ):
        async with talking_to(provider) as model:
            await take_turn(model)
        assert ["include" in request for request in provider.requests] == asked


async def test_usage_is_asked_for_until_a_provider_refuses_it(talking_to):
    class Strict(Mistral):
        def faults(self, body):
            if "stream_options" in body:
                yield "body.stream_options: Extra inputs are not permitted"

    async with talking_to(provider := Strict()) as model:
        await take_turn(model)
    assert ["stream_options" in request for request in provider.requests] == [True, False, False]


def test_gemini_takes_the_schema_of_every_tool():
    faults = {
        name: fault
        for features in AUDIENCES.features.values()
        for name, tool in for_the_agent(features.tools).items()
        for fault in providers.faults_for_gemini(as_offered(tool)["function"]["parameters"])
    }
    assert faults == {}


@pytest.mark.parametrize(
    ("is_openai", "sent", "cause"),
    [
        (True, {"type": "error"} | SPENT, "no_credit"),
        (True, {"type": "error", "error": SPENT}, "no_credit"),
        (True, {"type": "response.failed", "response": FAILED}, "no_credit"),
        (True, {"type": "error", "code": "rate_limit_exceeded", "message": "See billing"}, "busy"),
        (True, {"type": "error", "code": "server_error", "message": "Sorry."}, "down"),
        (False, {"error": {"code": "insufficient_quota"}}, "no_credit"),
        (False, {"error": {"code": 402, "message": "Payment required"}}, "no_credit"),
        (False, {"error": {"message": "load balancer: context deadline exceeded"}}, "down"),
    ],
)
async def test_a_failure_inside_a_stream_is_named(connected, is_openai, sent, cause):
    async with connected(providers.streaming(sent), is_openai=is_openai) as model:
        with pytest.raises(Unavailable, match=cause):
            async with named_failures(40):
                await model.ainvoke([ASKED])


@pytest.mark.parametrize("kind", [*ALL, OpenAiWithNoReasoning])
async def test_the_doctor_holds_a_conversation_with_each_provider(monkeypatch, kind):
    provider = kind()
    async with serving(provider.handle) as url:
        monkeypatch.setattr("core.outside.models.client.OPENAI_URL", url)
        address = None if isinstance(provider, OpenAi) else url
        await try_a_conversation(Settings(OPENAI_API_KEY="key", OPENAI_BASE_URL=address))
    *_, with_result, second_turn = map(json.dumps, provider.requests)
    assert len(provider.requests) - len(provider.refusals) == 3
    assert "Drafted" in with_result
    assert ANSWER in second_turn


@pytest.mark.parametrize(("most_messages", "refused"), [(2, "its result"), (4, "a second turn")])
async def test_the_doctor_finds_a_provider_that_takes_only_a_start(most_messages, refused):
    class Fussy(Gemini):
        def faults(self, body):
            yield from super().faults(body)
            if len(body["messages"]) > most_messages:
                yield "Something new is missing."

    async with serving(Fussy().handle) as url:
        with pytest.raises(StartError, match=f"refused {refused}.*Something new"):
            await try_a_conversation(Settings(OPENAI_BASE_URL=url))
