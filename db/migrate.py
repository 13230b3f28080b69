"""Brings a database up to this release's schema."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from pathlib import Path

import asyncpg
from procrastinate.schema import SchemaManager

from db.errors import DatabaseSetupError
from db.pool import Database, Pool, Transaction
from db.session import Lock

OWN_MIGRATIONS = Path(__file__).parent / "migrations"
PATIENCE_SECONDS = 24 * 3600  # for work that takes as long as the data is large


def known_migrations() -> dict[str, Path]:
    """Each script by the name that it is recorded under, in the order to run them."""
    folders = {
        "procrastinate": Path(SchemaManager.get_migrations_path()),
        "daybook": OWN_MIGRATIONS,
    }
    return {
        f"{owner}/{script.stem}": script
        for owner, folder in folders.items()
        for script in sorted(folder.glob("*.sql"))
    }


async def migrate(pool: Pool, before: Callable[[], Awaitable[object]] | None = None) -> None:
    """Run the missing migrations, each in its own transaction. Safe from two processes at once.

    `before` is awaited first, if a database that is already in use is about to change.
    """
    async with schema_locked(pool) as connection:
        applied = await applied_migrations(connection)
        missing = [name for name in known_migrations() if name not in applied]
        if before and applied and missing:
            await before()
        await run_migrations(connection, missing)


@asynccontextmanager
async def schema_locked(pool: Pool) -> AsyncIterator[Transaction]:
    async with pool.acquire() as connection:
        lock = "SELECT pg_advisory_lock($1)"
        await connection.execute(lock, Lock.MIGRATIONS, timeout=PATIENCE_SECONDS)
        try:
            yield connection
        except asyncpg.PostgresError as error:
            raise DatabaseSetupError(
                f"Daybook's tables could not be set up ({error.args[0]}); "
                "DATABASE_URL must name a database that its user owns."
            ) from error
        finally:
            await connection.execute("SELECT pg_advisory_unlock($1)", Lock.MIGRATIONS)


async def applied_migrations(db: Database) -> set[str]:
    """Raises DatabaseSetupError for a database of a newer release."""
    if not await db.fetchval("SELECT to_regclass('migrations') IS NOT NULL"):
        return set()
    applied = {record["name"] for record in await db.fetch("SELECT name FROM migrations")}
    if applied - known_migrations().keys():
        raise DatabaseSetupError(
            "This database was written by a newer Daybook; upgrade Daybook to open it."
        )
    return applied


async def run_migrations(connection: Transaction, names: Collection[str]) -> None:
    await connection.execute(
        """
        CREATE TABLE IF NOT EXISTS migrations (
            name text PRIMARY KEY,
            applied_at timestamptz NOT NULL DEFAULT now()
        )
        """
    )
    for name, script in known_migrations().items():
        if name in names:
            async with connection.transaction():
                statements = script.read_text(encoding="utf-8")
                await connection.execute(statements, timeout=PATIENCE_SECONDS)
                await connection.execute("INSERT INTO migrations (name) VALUES ($1)", name)
