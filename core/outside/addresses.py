"""Web addresses: finding them in text, and telling the public internet from the rest."""

import asyncio
import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx

IpAddress = IPv4Address | IPv6Address

_WITH_SCHEME = re.compile(r"https?://[^\s<>‹\"\\`，。；！？、）」]+", re.IGNORECASE)
_BARE = re.compile(
    r"(?<![\w@./-])(?:[\w-]{1,63}\.){1,8}[a-z]{2,24}(?:/[!#-;=?-\[\]-~]*)?", re.ASCII
)
_NAT64 = ip_network("64:ff9b::/96")
_GLOBAL_UNICAST = ip_network("2000::/3")


def addresses_in(text: str) -> set[str]:
    """Each in every way that it may be meant, since nothing marks where an address ends."""
    found: set[str] = set()
    for written in _WITH_SCHEME.findall(text) + _BARE.findall(text):
        before_chinese = re.split(r"[^!-~]", written)[0]
        for form in (written, before_chinese, written.partition(")")[0]):
            found |= {same_form(form), same_form(form.rstrip(".,;:!?')]"))}
    return found - {""}


def as_url(address: str) -> httpx.URL | None:
    try:
        url = httpx.URL(address if "://" in address else f"https://{address}")
        return url if url.scheme in ("http", "https") and url.host else None
    except (httpx.InvalidURL, ValueError):
        return None


def same_form(address: str) -> str:
    """Equal for two spellings of one address. Empty for what is not an address."""
    url = as_url(address)
    return f"{url.netloc.decode()}{url.raw_path.decode()}".removesuffix("/") if url else ""


def is_public(address: IpAddress) -> bool:
    if isinstance(address, IPv6Address):
        if address in _NAT64:
            return is_public(IPv4Address(address.packed[-4:]))
        if address not in _GLOBAL_UNICAST or address.sixtofour or address.teredo:
            return False
    return address.is_global and not address.is_multicast


async def resolve(host: str) -> list[IpAddress]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [ip_address(address[0]) for *_, address in found]
