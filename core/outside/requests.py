"""HTTP requests that their callers may give up on.

httpx can lose a connection for good to a request that is cancelled at the wrong moment, and a
client that has lost them all falls silent. So a request, once made, runs to its end.
"""

import asyncio
from contextlib import suppress
from functools import cache
from ssl import SSLContext
from typing import Any

import httpx

_abandoned: set[asyncio.Task[None]] = set()  # the event loop does not keep its tasks alive


@cache
def trusted_authorities() -> SSLContext:
    """For all clients: each copy takes over a megabyte."""
    return httpx.create_ssl_context()


class WebClient(httpx.AsyncClient):
    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:  # noqa: ANN401
        """If the caller is cancelled, the response is closed when it comes."""
        sending = asyncio.create_task(super().send(request, **options))
        try:
            return await asyncio.shield(sending)
        except asyncio.CancelledError:
            closing = asyncio.create_task(_close_response(sending))
            _abandoned.add(closing)
            closing.add_done_callback(_abandoned.discard)
            raise


async def _close_response(sending: asyncio.Task[httpx.Response]) -> None:
    with suppress(Exception):  # nobody is left to hear how it failed
        await (await sending).aclose()
