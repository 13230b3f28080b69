"""The HTTP calls that every message makes, to Telegram and to the model.

They go through aiohttp, which does one for far less work than httpx, and may be cancelled safely.
"""

from urllib.request import getproxies, proxy_bypass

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


def _proxy_for(server: URL) -> URL | None:
    """As httpx chooses it. aiohttp's own choice passes over ALL_PROXY."""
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
        rdns=True,  # where a server is blocked, its name is often answered falsely too
        ssl=trusted_authorities(),
        limit=0,
    )
    return aiohttp.ClientSession(connector=tunnel)
