"""Carries the model SDK's requests, which are httpx2's. Its own aiohttp client has no SOCKS."""

from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from io import BytesIO

import aiohttp
import httpx2
import openai
from yarl import URL

from bot.outgoing import BEFORE_SENDING, Sessions


def model_client() -> httpx2.AsyncClient:
    """Ours obeys the proxy variables and can be closed; LangChain's is process-wide."""
    return openai.DefaultAsyncHttpxClient(transport=_Transport())


class _Transport(httpx2.AsyncBaseTransport):
    def __init__(self) -> None:
        self._sessions = Sessions()

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        # A password in the address is among the headers by now.
        url, seconds = URL(str(request.url)).with_user(None), request.extensions["timeout"]
        with _failing_as_httpx():
            response = await self._sessions.to(url).request(
                request.method,
                url,
                headers=request.headers.multi_items(),
                data=BytesIO(await request.aread()),
                timeout=aiohttp.ClientTimeout(
                    connect=seconds["connect"], sock_read=seconds["read"]
                ),
                allow_redirects=False,
                auto_decompress=False,
            )
        return httpx2.Response(
            response.status, headers=response.raw_headers, stream=_Body(response)
        )

    async def aclose(self) -> None:
        await self._sessions.close()


class _Body(httpx2.AsyncByteStream):
    def __init__(self, response: aiohttp.ClientResponse) -> None:
        self._response = response

    async def __aiter__(self) -> AsyncIterator[bytes]:
        with _failing_as_httpx():
            async for chunk in self._response.content.iter_any():
                yield chunk

    async def aclose(self) -> None:
        self._response.release()


@contextmanager
def _failing_as_httpx() -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise httpx2.TimeoutException(type(error).__name__) from error
    except (aiohttp.ClientError, *BEFORE_SENDING) as error:
        raise httpx2.TransportError(type(error).__name__) from error
