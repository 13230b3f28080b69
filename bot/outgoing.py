"""The HTTP calls that every message makes, to Telegram and to the model.

They go through aiohttp, which does one for far less work than httpx, and may be cancelled safely.
"""

from typing import Any
from urllib.request import getproxies

import aiohttp
import aiohttp_socks
from yarl import URL

from core.outside.requests import trusted_authorities

BEFORE_SENDING = (
    aiohttp.ClientConnectorError,
    aiohttp.ClientHttpProxyError,
    aiohttp.ConnectionTimeoutError,
    aiohttp_socks.ProxyConnectionError,
    aiohttp_socks.ProxyError,
    aiohttp_socks.ProxyTimeoutError,
)
_SOCKS_PORT = 1080
_LONGEST_HEADER = 65_536  # a gateway's can be longer than aiohttp's usual 8 kB


class Sessions:
    """One for each server, since each may have a proxy of its own."""

    def __init__(self) -> None:
        self._open: dict[URL, aiohttp.ClientSession] = {}

    def to(self, url: URL) -> aiohttp.ClientSession:
        server = url.origin()
        if server not in self._open:
            self._open[server] = _session_through(_proxy_for(server))
        return self._open[server]

    async def close(self) -> None:
        while self._open:
            await self._open.popitem()[1].close()


class _Tunnel(aiohttp_socks.ProxyConnector):
    async def connect(self, *given: Any, **named: Any) -> aiohttp.connector.Connection:  # noqa: ANN401
        """Left alone, a failed TLS handshake would look like a request that got no answer."""
        try:
            return await super().connect(*given, **named)
        except (OSError, EOFError) as error:
            raise aiohttp_socks.ProxyConnectionError(type(error).__name__) from error


def _proxy_for(server: URL) -> URL | None:
    """aiohttp's own choice would pass over ALL_PROXY."""
    proxies = getproxies()
    address = proxies.get(server.scheme) or proxies.get("all")
    if not address or any(_covers(each, server) for each in proxies.get("no", "").split(",")):
        return None
    return URL(address if "://" in address else f"http://{address}")


def _covers(exemption: str, server: URL) -> bool:
    """An item of NO_PROXY is `*` or a domain, perhaps with a scheme and a port."""
    domain = exemption.strip().lower().rpartition("://")[2].strip("./")
    names = (f".{server.host}", f".{server.host}:{server.port}")
    return domain == "*" or any(name.endswith(f".{domain}") for name in names)


def _session_through(proxy: URL | None) -> aiohttp.ClientSession:
    connector: aiohttp.TCPConnector
    if proxy and proxy.scheme.startswith("socks"):
        connector = _Tunnel(
            host=proxy.host or "",
            port=proxy.port or _SOCKS_PORT,
            username=proxy.user,
            password=proxy.password,
            rdns=True,  # where a server is blocked, its name is often answered falsely too
            ssl=trusted_authorities(),
            limit=0,
        )
        proxy = None
    else:
        connector = aiohttp.TCPConnector(ssl=trusted_authorities(), limit=0)
    return aiohttp.ClientSession(connector=connector, proxy=proxy, max_field_size=_LONGEST_HEADER)
