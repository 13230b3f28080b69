"""The connections to the Bot API."""

import asyncio
from typing import Any

from telegram.request import HTTPXRequest

TIMEOUT_SECONDS = 20  # the default of 5 is too short behind a proxy
_CONNECTIONS = 12  # ample for 30 sends a second; httpx looks over every one on each request


class Connections(HTTPXRequest):
    """A request, once made, runs to its end even if its caller is cancelled.

    httpx can lose a connection for good to a request that is cancelled at the wrong moment. Typing
    is cancelled in every turn, so a busy bot would in time have none left, and fall silent.
    """

    def __init__(self) -> None:
        seconds = TIMEOUT_SECONDS
        super().__init__(
            _CONNECTIONS, read_timeout=seconds, write_timeout=seconds, connect_timeout=seconds
        )
        self._free = asyncio.Semaphore(_CONNECTIONS)  # waiting here is far cheaper than in httpx

    async def do_request(self, *arguments: Any, **options: Any) -> tuple[int, bytes]:  # noqa: ANN401
        await self._free.acquire()
        request = asyncio.create_task(super().do_request(*arguments, **options))
        request.add_done_callback(lambda _: self._free.release())
        return await asyncio.shield(request)
