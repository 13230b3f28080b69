"""What the benchmarks share: a real `daybook run` process, and ways to measure it."""

import os
import statistics
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

from db.cluster.private import PrivateCluster
from tests.support.servers import eventually
from tests.support.world import open_world


@asynccontextmanager
async def fresh_world(*, with_model=False):
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        with PrivateCluster(home / "postgres").running() as url:
            async with open_world(home, url, with_model=with_model) as world:
                yield world


async def reply_ms(person, text):
    """From the message reaching Telegram to the answer reaching it."""
    shown, began = len(person.screen), time.time()
    person.post(text=text)
    await eventually(lambda: len(person.screen) > shown)
    return (person.screen[shown].changed_at - began) * 1000


async def median_of(times, measure):
    return statistics.median([await measure() for _ in range(times)])


def megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
