"""Brings a database up to this release's schema."""

from pathlib import Path

import asyncpg
from procrastinate.schema import SchemaManager

from db.errors import DatabaseSetupError
from db.pool import Pool, Transaction
from db.session import Lock

OWN_MIGRATIONS = Path(__file__).parent / "migrations"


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


async def migrate(pool: Pool) -> None:
    """Run the missing migrations, each in its own transaction. Safe from two processes at once."""
    async with pool.acquire() as connection:
        await connection.execute("SELECT pg_advisory_lock($1)", Lock.MIGRATIONS)
        try:
            await _run_missing(connection, known_migrations())
        except asyncpg.PostgresError as error:
            raise DatabaseSetupError(
                f"Daybook's tables could not be set up ({error}); "
                "DATABASE_URL must name a database that its user owns."
            ) from error
        finally:
            await connection.execute("SELECT pg_advisory_unlock($1)", Lock.MIGRATIONS)


async def _run_missing(connection: Transaction, known: dict[str, Path]) -> None:
    await connection.execute(
        """
        CREATE TABLE IF NOT EXISTS migrations (
            name text PRIMARY KEY,
            applied_at timestamptz NOT NULL DEFAULT now()
        )
        """
    )
    applied = {record["name"] for record in await connection.fetch("SELECT name FROM migrations")}
    if applied - known.keys():
        raise DatabaseSetupError(
            "This database was written by a newer Daybook; upgrade Daybook to open it."
        )
    for name, script in known.items():
        if name not in applied:
            async with connection.transaction():
                await connection.execute(script.read_text(encoding="utf-8"))
                await connection.execute("INSERT INTO migrations (name) VALUES ($1)", name)
