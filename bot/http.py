"""Serving a small web application inside the bot's own process."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import uvicorn
from starlette.applications import Starlette

from bot.settings import Listen

_GRACE_SECONDS = 2


@asynccontextmanager
async def serving(application: Starlette, listen: Listen) -> AsyncIterator[None]:
    """Raises OSError if the address cannot be used."""
    family = socket.AF_INET6 if ":" in listen.host else socket.AF_INET
    config = uvicorn.Config(
        application,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    with socket.create_server((listen.host, listen.port), family=family) as listener:
        server = _Server(config)
        task = asyncio.create_task(server.serve([listener]))
        try:
            yield
        finally:
            server.should_exit = True
            await task


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals are for the command, which stops its parts in order."""
        yield
