import asyncio

import pytest

from db.errors import DatabaseSetupError
from db.migrate import known_migrations, migrate
from db.pool import open_pool


@pytest.fixture
async def pool(new_database):
    async with open_pool(await new_database(is_empty=True)) as pool:
        yield pool


async def test_each_migration_runs_once_even_from_two_processes(pool):
    await asyncio.gather(migrate(pool), migrate(pool))
    assert await pool.fetchval("SELECT count(*) FROM migrations") == len(known_migrations())


async def test_a_database_from_a_newer_release_is_refused(pool):
    await migrate(pool)
    await pool.execute("INSERT INTO migrations VALUES ('daybook/9999_from_the_future')")
    with pytest.raises(DatabaseSetupError, match="newer Daybook"):
        await migrate(pool)
