"""Loopback HTTP servers, and waiting for things to happen."""

import asyncio
import inspect
import socket
import time
from contextlib import asynccontextmanager

from aiohttp import web

PATIENCE = 40


@asynccontextmanager
async def serving(handler):
    """Serve every path with one handler, and give the server's address."""
    app = web.Application(client_max_size=60 * 1024 * 1024)
    app.router.add_route("*", "/{path:.*}", handler)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def eventually(probe, seconds=None):
    """The probe's first true result. The limit only turns a hang into a failure."""
    began = time.monotonic()
    async with asyncio.timeout(seconds or PATIENCE):
        while True:
            result = probe()
            if inspect.isawaitable(result):
                result = await result
            if result:
                return result
            await asyncio.sleep(0.01 + (time.monotonic() - began) / 20)  # leave the CPU to the bot
