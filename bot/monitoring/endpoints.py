"""The two endpoints, on a port of their own so that publishing the webhook exposes neither."""

import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from bot.http import serving
from bot.monitoring.health import read_health
from bot.monitoring.metrics import Metrics
from bot.wiring import Daybook

log = logging.getLogger(__name__)


@asynccontextmanager
async def monitored(daybook: Daybook, metrics: Metrics) -> AsyncIterator[None]:
    async def healthz(_request: Request) -> Response:
        health = await read_health(daybook.pool, daybook.services.clock())
        problems = health.problems if health else ["the database is gone"]
        return PlainTextResponse("\n".join(problems or ["ok"]) + "\n", 503 if problems else 200)

    async def expose(_request: Request) -> Response:
        health = await read_health(daybook.pool, daybook.services.clock())
        return Response(metrics.exposition(health), media_type=CONTENT_TYPE_LATEST)

    application = Starlette(routes=[Route("/healthz", healthz), Route("/metrics", expose)])
    async with AsyncExitStack() as stack:
        if listen := daybook.settings.monitor_listen:
            try:
                await stack.enter_async_context(serving(application, listen))
            except OSError as error:  # a second process on one machine should still serve chats
                log.warning("No /healthz or /metrics; set DAYBOOK_MONITOR_LISTEN (%s)", error)
        yield
