"""The connection pool, and the types that every table module shares."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from db.errors import DatabaseSetupError

if TYPE_CHECKING:
    Pool: TypeAlias = asyncpg.Pool[asyncpg.Record]
    Transaction: TypeAlias = PoolConnectionProxy[asyncpg.Record]
else:  # these classes are generic only in their stubs
    Pool = asyncpg.Pool
    Transaction = PoolConnectionProxy

Database: TypeAlias = Pool | Transaction

Row = TypeVar("Row")

LARGEST_ID = 2**63 - 1
CONNECT_SECONDS = 10
_STATEMENT_SECONDS = 120
# None is held while a model thinks, so few are needed. More would start cold in a burst.
_CONNECTIONS = 5


@dataclass(frozen=True)
class Stored(Generic[Row]):
    """A row and the id that it is kept under."""

    id: int
    row: Row


@asynccontextmanager
async def open_pool(url: str) -> AsyncIterator[Pool]:
    try:
        pool = await asyncpg.create_pool(
            url,
            min_size=_CONNECTIONS,
            max_size=_CONNECTIONS,
            timeout=CONNECT_SECONDS,
            command_timeout=_STATEMENT_SECONDS,
            reset=_keep_session,
            # A plan cached while the outbox was empty is ruinous once it holds thousands of rows.
            server_settings={"plan_cache_mode": "force_custom_plan"},
        )
    except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        cause = str(error) or "no answer"
        raise DatabaseSetupError(
            f"Postgres could not be opened ({cause}); check DATABASE_URL and that the server runs."
        ) from error
    try:
        yield pool
    finally:
        pool.terminate()


@asynccontextmanager
async def transaction(pool: Pool) -> AsyncIterator[Transaction]:
    async with pool.acquire() as connection, connection.transaction():
        yield connection


async def _keep_session(_connection: object) -> None:
    """Skip asyncpg's reset, a round trip after every query: pooled sessions hold no state."""
