"""The one place where Daybook's parts are built and handed to each other."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING

import httpx

from bot.settings import Settings, StartError, read_mcp_config
from core.agent.tools.registry import build_toolbox
from core.harness.graph import Harness
from core.ledger.rates import Rates
from core.ledger.receipts.ocr import Ocr
from core.outside import addresses
from core.outside.hotels import Hotels
from core.outside.pages import Pages
from core.outside.places import Places
from core.outside.services import Outside
from core.outside.weather import Weather
from core.services import Services
from db.cluster.private import PrivateCluster
from db.migrate import migrate
from db.pool import Pool, open_pool

if TYPE_CHECKING:
    from core.outside.mcp_servers import McpServers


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
        services = await _open_services(settings, pool, stack)
        if settings.has_any_model:
            # Imported here, so that a bot with no model spends no time or memory on its libraries.
            from bot.models import with_models

            services = await with_models(services, settings, stack)
        yield Daybook(settings, url, Harness(services), cluster)


async def _open_services(settings: Settings, pool: Pool, stack: AsyncExitStack) -> Services:
    ocr = Ocr()
    stack.push_async_callback(ocr.close)
    web = await stack.enter_async_context(httpx.AsyncClient(timeout=15))
    outside = Outside(
        places=Places(web, settings.geocoding_url),
        weather=Weather(web, settings.weather_url),
        hotels=Hotels(web, settings.overpass_url),
        pages=Pages(addresses.resolve),
        mcp=_open_mcp_servers(settings, stack),
    )
    return Services(
        pool=pool,
        clock=lambda: datetime.now(UTC),
        ocr=ocr,
        rates=Rates(web, settings.rates_url),
        outside=outside,
        tools=build_toolbox(with_flows=settings.flows, with_mcp=outside.mcp is not None),
        quick=settings.quick,
        model_turns_per_day=settings.model_turns_per_day,
    )


def _open_mcp_servers(settings: Settings, stack: AsyncExitStack) -> "McpServers | None":
    configs = read_mcp_config(settings.mcp_config).enabled if settings.mcp_config else {}
    if not configs:
        return None
    from core.outside.mcp_servers import McpServers  # the SDK is large, and most go without

    servers = McpServers(configs, is_for_everyone=settings.mcp_users == "everyone")
    stack.push_async_callback(servers.close)
    return servers
