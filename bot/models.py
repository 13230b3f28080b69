"""Wiring for the models: chat, vision, transcription and embeddings."""

from contextlib import AsyncExitStack
from dataclasses import replace

from bot.model_client import model_client
from bot.settings import Settings
from core.agent.agent import Agent
from core.agent.conversations.summaries import Summaries
from core.harness.state import Parts
from core.outside.models.asking import Model
from core.outside.models.client import ModelSettings, api_client, chat_model
from core.outside.models.embedding import Embedder
from core.outside.models.hearing import Hearing


async def with_models(parts: Parts, settings: Settings, stack: AsyncExitStack) -> Parts:
    client = await stack.enter_async_context(model_client())
    services, agent, seconds = parts.services, None, settings.model_timeout
    sight = _served(
        settings, settings.vision_model or settings.model, settings.vision_url, settings.vision_key
    )
    if sight:
        services = replace(services, vision=Model(chat_model(sight, client), seconds))
    if ears := _served(
        settings,
        settings.transcription_model,
        settings.transcription_url,
        settings.transcription_key,
    ):
        services = replace(services, hearing=Hearing(api_client(ears, client), ears.name, seconds))
    if main := main_model(settings):
        chat = chat_model(main, client)
        model = Model(chat, seconds)
        summaries = Summaries(services.pool, model)
        stack.push_async_callback(summaries.close)
        agent = Agent(chat, summaries, settings.instruction, seconds)
        agent.loop_for(parts.audiences.private)  # now, so that no message waits for it
        services = replace(services, model=model)
        if name := settings.embedding_model:
            services = replace(services, embedder=Embedder(api_client(main, client), name))
    return Parts(services, parts.audiences, agent)


def main_model(settings: Settings) -> ModelSettings | None:
    return _served(settings, settings.model, None, None)


def _served(
    settings: Settings, name: str, url: str | None, key: str | None
) -> ModelSettings | None:
    """An address and a key go together, so that no provider is ever sent another's key."""
    if not (url or key):
        url, key = settings.model_url, settings.model_key
    return ModelSettings(name, key, url, settings.model_timeout) if url or key else None
