"""The connections to the Bot API, on aiohttp, which does a call for far less work than httpx."""

from http import HTTPStatus
from urllib.request import getproxies, proxy_bypass

import aiohttp
import aiohttp_socks
from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData
from yarl import URL

from core.outside.requests import trusted_authorities

_TIMEOUT_SECONDS = 20  # the library's own 5 are too short behind a proxy
_WHOLE_CALL_SECONDS = 900  # nothing else ends an upload that has stalled
_SOCKS_PORT = 1080
# The library takes these for passing faults of the network, but no second try would fare better.
_REFUSALS = {
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    HTTPStatus.REQUEST_URI_TOO_LONG,
    HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
    HTTPStatus.UNPROCESSABLE_ENTITY,
}
_BEFORE_SENDING = (
    aiohttp.ClientConnectorError,
    aiohttp.ClientHttpProxyError,
    aiohttp.ConnectionTimeoutError,
    aiohttp_socks.ProxyConnectionError,
    aiohttp_socks.ProxyError,
    aiohttp_socks.ProxyTimeoutError,
)


class Unanswered(NetworkError):
    """The request left, and no answer came. So it may have arrived."""


class Connections(BaseRequest):
    def __init__(self, server: str) -> None:
        self._server = URL(server)
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _TIMEOUT_SECONDS

    async def initialize(self) -> None:
        self._session = self._session or _session_through(_proxy_for(self._server))

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        *_other_timeouts: object,
        **_named_timeouts: object,
    ) -> tuple[int, bytes]:
        """Errors go by their names alone, since their texts may hold the token."""
        if self._session is None:
            raise NetworkError("the connections are closed")
        timeout = aiohttp.ClientTimeout(
            total=_WHOLE_CALL_SECONDS,
            sock_connect=_TIMEOUT_SECONDS,
            sock_read=read_timeout if isinstance(read_timeout, int | float) else _TIMEOUT_SECONDS,
        )
        form = _as_form(request_data) if request_data else None
        try:
            async with self._session.request(
                method, url, data=form, timeout=timeout, allow_redirects=False
            ) as response:
                status, body = response.status, await response.read()
        except _BEFORE_SENDING as error:
            raise NetworkError(type(error).__name__) from error
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Unanswered(type(error).__name__) from error
        if status == HTTPStatus.GATEWAY_TIMEOUT:
            raise Unanswered(HTTPStatus.GATEWAY_TIMEOUT.phrase)
        return HTTPStatus.BAD_REQUEST if status in _REFUSALS else status, body


def _as_form(request: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for field, (name, content, kind) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form


def _proxy_for(server: URL) -> URL | None:
    """As every other client here chooses it. aiohttp's own choice passes over ALL_PROXY."""
    proxies = getproxies()
    address = proxies.get(server.scheme) or proxies.get("all")
    if not address or proxy_bypass(server.raw_authority):
        return None
    return URL(address if "://" in address else f"http://{address}")


def _session_through(proxy: URL | None) -> aiohttp.ClientSession:
    if proxy is None or not proxy.scheme.startswith("socks"):
        connector = aiohttp.TCPConnector(ssl=trusted_authorities(), limit=0)
        return aiohttp.ClientSession(connector=connector, proxy=proxy)
    tunnel = aiohttp_socks.ProxyConnector(
        host=proxy.host or "",
        port=proxy.port or _SOCKS_PORT,
        username=proxy.user,
        password=proxy.password,
        rdns=True,  # where Telegram is blocked, its name is often answered falsely too
        ssl=trusted_authorities(),
        limit=0,
    )
    return aiohttp.ClientSession(connector=tunnel)
