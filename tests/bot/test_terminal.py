import asyncio
import json
import os
from asyncio.subprocess import PIPE

import pytest

from tests.support.rates import FakeRates
from tests.support.receipts import CAFE, picture_of
from tests.support.servers import PATIENCE, serving
from tests.support.world import DAYBOOK


@pytest.fixture(autouse=True)
async def _rates_on_loopback(tmp_path):
    async with serving(FakeRates().handle) as url:
        (tmp_path / ".env").write_text(f"DAYBOOK_RATES_URL={url}")
        yield


async def start(folder, **settings):
    environment = {"PATH": os.environ["PATH"], "DAYBOOK_HOME": str(folder / "home")} | settings
    return await asyncio.create_subprocess_exec(
        DAYBOOK, env=environment, cwd=folder, stdin=PIPE, stdout=PIPE, stderr=PIPE
    )


async def chat(folder, *lines, **settings):
    daybook = await start(folder, **settings)
    shown, errors = await daybook.communicate("\r\n".join(lines).encode())
    assert (daybook.returncode, errors) == (0, b"")
    return shown.decode()


async def test_from_nothing_to_a_booked_coffee_and_receipt(tmp_path):
    (tmp_path / "my receipt.jpg").write_bytes(picture_of(*CAFE))
    first = await chat(tmp_path, "Ada", "Berlin", "1", "", "coffee 4.50", "1")
    assert "[1] Confirm  [2] Edit  [3] Cancel" in first
    assert "✅ Saved: €4.50 coffee" in first

    second = await chat(tmp_path, "./gone.jpg", "'my receipt.jpg' lunch", "yes", "/export json")
    assert "can't find that file" in second
    [export] = tmp_path.glob("daybook-*.json")
    entries = json.loads(export.read_text())["entries"]
    assert sorted((e["note"], e["amount"]) for e in entries) == [
        ("coffee", "4.50"),
        ("lunch", "23.40"),
    ]
    assert not (tmp_path / "home/postgres/data/postmaster.pid").exists()


async def test_a_reminder_shows_as_it_falls_due(tmp_path, new_database):
    daybook = await start(tmp_path, DATABASE_URL=await new_database(), LANG="zh_CN.UTF-8")
    daybook.stdin.write("小梅\n上海\n人民币\n1秒后提醒我关火\n".encode())
    shown = await asyncio.wait_for(daybook.stdout.readuntil("⏰ 关火\n".encode()), PATIENCE)
    assert "怎么称呼你" in shown.decode()
    daybook.terminate()
    _, errors = await daybook.communicate()
    assert (daybook.returncode, errors) == (0, b"")
