import asyncio
from contextlib import asynccontextmanager, suppress

import pytest
from aiohttp import web
from telegram.error import NetworkError

from bot.model_client import model_client
from bot.telegram.connections import Connections, Unanswered
from tests.support.model import says
from tests.support.servers import PATIENCE, free_port, serving


@asynccontextmanager
async def socks5_proxy(ports):
    """Relays to loopback, and notes each port that it was asked for."""

    async def pipe(source, sink):
        with suppress(ConnectionError):
            while data := await source.read(65536):
                sink.write(data)
        sink.close()

    async def relay(reader, writer):
        await reader.readexactly((await reader.readexactly(2))[1])
        writer.write(b"\x05\x00")
        port = int.from_bytes((await reader.readexactly(10))[-2:])
        ports.add(port)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        yield f"socks5://127.0.0.1:{server.sockets[0].getsockname()[1]}"


async def test_outside_calls_go_through_a_socks5_proxy(world):
    ports = set()
    async with socks5_proxy(ports) as proxy, world.process(ALL_PROXY=proxy):
        ada = await world.member()
        world.model.will(says("Hello."))
        assert (await ada.speak("Can you hear me from there?")).text == "Hello."
    servers = (world.telegram.url, world.model.url)
    assert ports == {int(url.rpartition(":")[2]) for url in servers}


async def heard_as(request):
    """A proxy is asked for a whole address, and a server for a path."""
    credentials = request.headers.get("Proxy-Authorization") or request.headers.get("Authorization")
    return web.Response(text=f"{request.raw_path} {credentials}")


async def post(url):
    connections = Connections()
    try:
        return (await connections.do_request(url, "POST", read_timeout=0.2))[1].decode()
    finally:
        await connections.shutdown()


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"HTTP_PROXY": "http://{}"}, "http://{}/call None"),
        ({"all_proxy": "{}"}, "http://{}/call None"),
        ({"HTTP_PROXY": "http://me:p%40ss@{}"}, "http://{}/call Basic bWU6cEBzcw=="),
        ({"HTTPS_PROXY": "http://{}"}, "/call None"),
        ({"ALL_PROXY": "http://{}", "NO_PROXY": "example.org, 127.0.0.1"}, "/call None"),
        ({"ALL_PROXY": "http://{}", "NO_PROXY": "http://{}"}, "/call None"),
        ({"ALL_PROXY": "http://{}", "NO_PROXY": "example.org,*"}, "/call None"),
        ({"ALL_PROXY": "http://{}", "NO_PROXY": "27.0.0.1,127.0.0.1:1,"}, "http://{}/call None"),
    ],
)
async def test_the_proxy_variables_are_obeyed(monkeypatch, variables, expected):
    async with serving(heard_as) as url, model_client() as client:
        server = url.removeprefix("http://")
        for name, value in variables.items():
            monkeypatch.setenv(name, value.format(server))
        assert await post(f"{url}/call") == expected.format(server)
        assert (await client.post(f"{url}/call")).text == expected.format(server)


async def test_a_password_in_a_models_address_is_sent_as_basic_auth():
    async with serving(heard_as) as url, model_client() as client:
        answer = await client.post(url.replace("//", "//me:p%40ss@") + "/call")
    assert answer.text == "/call Basic bWU6cEBzcw=="


@pytest.mark.parametrize("proxy", ["", "http://127.0.0.1:{}", "socks5://127.0.0.1:{}"])
async def test_a_request_that_never_left_is_not_in_doubt(monkeypatch, proxy):
    port = free_port()
    monkeypatch.setenv("ALL_PROXY", proxy.format(port))
    with pytest.raises(NetworkError) as failure:
        await post(f"http://127.0.0.1:{port}/botSECRET/sendMessage")
    assert not isinstance(failure.value, Unanswered)
    assert "SECRET" not in str(failure.value)


async def test_a_request_that_gets_no_answer_is_in_doubt():
    async def never(_request):
        await asyncio.Event().wait()

    async with serving(never) as url:
        with pytest.raises(Unanswered):
            await post(url)


async def test_a_handshake_that_fails_in_a_tunnel_is_not_in_doubt(monkeypatch):
    async with socks5_proxy(set()) as proxy, serving(heard_as) as url:
        monkeypatch.setenv("ALL_PROXY", proxy)
        with pytest.raises(NetworkError) as failure:
            await post(url.replace("http:", "https:"))
    assert not isinstance(failure.value, Unanswered)


async def test_a_proxy_that_says_nothing_is_given_up_on(monkeypatch):
    async def listen_only(reader, writer):
        await reader.read()
        writer.close()

    monkeypatch.setattr("bot.telegram.connections._TIMEOUT_SECONDS", 0.1)
    async with await asyncio.start_server(listen_only, "127.0.0.1", 0) as proxy:
        address = f"127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
        monkeypatch.setenv("HTTPS_PROXY", address)
        with pytest.raises(NetworkError, match="ConnectionTimeoutError"):
            await asyncio.wait_for(post(f"https://{address}"), PATIENCE)
