import asyncio
import os
import signal
import stat
import subprocess
import sys

import asyncpg
import pytest

from db.cluster import programs
from db.cluster.private import PrivateCluster
from db.errors import DatabaseSetupError

HOLD_OPEN = """
import pathlib, sys
from db.cluster.private import PrivateCluster
with PrivateCluster(pathlib.Path(sys.argv[1])).running():
    print("ready", flush=True)
    sys.stdin.read()
"""


def hold_open(folder):
    command = [sys.executable, "-c", HOLD_OPEN, folder]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


async def query(url, statement):
    connection = await asyncpg.connect(url)
    try:
        return await connection.fetchval(statement)
    finally:
        await connection.close()


def test_two_commands_start_at_once_and_the_last_stops_postgres(tmp_path):
    pid_file = tmp_path / "data/postmaster.pid"
    with hold_open(tmp_path) as first, hold_open(tmp_path) as second:
        assert first.stdout.readline() == second.stdout.readline() == "ready\n"
        first.communicate()
        assert pid_file.exists()
        second.communicate()
    assert not pid_file.exists()


async def test_it_is_private_and_survives_kills_under_an_awkward_path(tmp_path):
    folder = tmp_path / f"it's, a 很长 {'x' * 100}"
    (folder / "data.new/left-by-a-killed-initdb").mkdir(parents=True)
    with await asyncio.to_thread(hold_open, folder) as killed:
        killed.stdout.readline()
        killed.kill()

    cluster = PrivateCluster(folder)
    with cluster.running() as url:
        assert stat.S_IMODE((folder / "data").stat().st_mode) == 0o700
        assert await query(url, "SHOW listen_addresses") == ""
        assert await query(url, "SHOW is_superuser") == "off"
        await query(url, "CREATE TABLE kept AS SELECT 42 AS answer")
        os.kill(int((folder / "data/postmaster.pid").read_text().split()[0]), signal.SIGKILL)
        cluster.revive()
        assert await query(url, "SELECT answer FROM kept") == 42


def test_data_of_another_postgres_version_is_left_alone(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/PG_VERSION").write_text("99\n")
    with (
        pytest.raises(
            DatabaseSetupError, match=r"(?s)Postgres 99.*daybook backup.*daybook restore"
        ),
        PrivateCluster(tmp_path).running(),
    ):
        pass


def test_without_postgres_the_install_command_is_given(tmp_path, monkeypatch):
    (tmp_path / "dnf").touch(mode=0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(programs, "_USUAL_FOLDERS", ())
    with pytest.raises(DatabaseSetupError, match="dnf install -y postgresql-server"):
        programs.find_programs()
