"""The one place where Daybook's parts are built and handed to each other."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING

import httpx

from bot.settings import Settings, StartError
from core.agent.tools.registry import build_toolbox
from core.agent.tools.tool import Toolbox
from core.harness.graph import Harness
from core.ledger.rates import Rates
from core.ledger.receipts.ocr import Ocr
from core.services import Services
from db.cluster.private import PrivateCluster
from db.migrate import migrate
from db.pool import Pool, open_pool

if TYPE_CHECKING:
    from core.agent.agent import Agent
    from core.agent.vision import Vision


@dataclass(frozen=True)
class Daybook:
    settings: Settings
    database_url: str
    harness: Harness
    cluster: PrivateCluster | None

    @property
    def services(self) -> Services:
        return self.harness.services

    @property
    def pool(self) -> Pool:
        return self.services.pool

    async def revive_database(self) -> None:
        if self.cluster:
            await asyncio.to_thread(self.cluster.revive)


@asynccontextmanager
async def open_daybook(settings: Settings) -> AsyncIterator[Daybook]:
    async with AsyncExitStack() as stack:
        url, cluster = settings.database_url, None
        try:
            settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            if url is None:
                cluster = PrivateCluster(settings.home / "postgres")
                url = stack.enter_context(cluster.running())
        except OSError as error:
            raise StartError(
                f"Daybook cannot use {error.filename or settings.home} ({error.strerror}); "
                "set DAYBOOK_HOME to a folder of your own."
            ) from error
        pool = await stack.enter_async_context(open_pool(url))
        await migrate(pool)
        ocr = Ocr()
        stack.push_async_callback(ocr.close)
        web = await stack.enter_async_context(httpx.AsyncClient(timeout=15))
        tools = build_toolbox()
        agent, vision = None, None
        if settings.has_model:
            agent, vision = await _open_models(settings, tools, stack)
        services = Services(
            pool=pool,
            clock=lambda: datetime.now(UTC),
            ocr=ocr,
            rates=Rates(web, settings.rates_url),
            tools=tools,
            agent=agent,
            vision=vision,
            quick=settings.quick,
        )
        yield Daybook(settings, url, Harness(services), cluster)


async def _open_models(
    settings: Settings, tools: Toolbox, stack: AsyncExitStack
) -> tuple["Agent", "Vision"]:
    # Imported here, so that a bot with no model spends no time or memory on its libraries.
    from core.agent.agent import Agent
    from core.agent.model import ModelSettings, open_chat_model
    from core.agent.vision import Vision

    model = ModelSettings(
        settings.model, settings.model_key, settings.model_url, settings.model_timeout
    )
    chat = await stack.enter_async_context(open_chat_model(model))
    sight = chat.model_copy(update={"model_name": settings.vision_model or settings.model})
    return Agent(chat, tools), Vision(sight)
