"""The connection pool, and the types that every table module shares."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from db.address import address_in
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
        address = address_in(url)
        pool = await asyncpg.create_pool(
            address.url,
            min_size=_CONNECTIONS,
            max_size=_CONNECTIONS,
            timeout=address.connect_seconds,
            command_timeout=_STATEMENT_SECONDS,
            max_cached_statement_lifetime=0,  # or after a quiet spell each is prepared again
            init=_begin_session,
            reset=_keep_session,
        )
    except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        cause = str(error) or "no answer"
        raise DatabaseSetupError(
            f"Postgres could not be opened ({cause}); check DATABASE_URL and that the server runs."
        ) from error
    try:
        await _refuse_shared_sessions(pool)
        yield pool
    finally:
        pool.terminate()


@asynccontextmanager
async def transaction(pool: Pool, *, is_routine: bool = False) -> AsyncIterator[Transaction]:
    """A routine one touches a few rows by their keys, so it may keep its plans from earlier."""
    async with pool.acquire() as connection, connection.transaction():
        if is_routine:
            await connection.execute("SET LOCAL plan_cache_mode = auto")
        yield connection


@asynccontextmanager
async def snapshot(pool: Pool) -> AsyncIterator[Transaction]:
    """For reading one instant, however long that takes."""
    async with pool.acquire() as db, db.transaction(isolation="repeatable_read", readonly=True):
        yield db


async def _refuse_shared_sessions(pool: Pool) -> None:
    """Locks would pass from one process to another, and two might lead at once."""
    query = "SELECT pg_backend_pid()"
    async with pool.acquire() as first, pool.acquire() as second:
        try:
            is_shared = await first.fetchval(query) == await second.fetchval(query)
        except asyncpg.DuplicatePreparedStatementError:
            is_shared = True
    if is_shared:
        raise DatabaseSetupError(
            "DATABASE_URL leads to a pooler in transaction mode; "
            "use the server's direct address, or session mode."
        )


async def _begin_session(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
    """Set here, since PgBouncer refuses a connection that asks for settings as it starts."""
    # A plan cached while the outbox was empty is ruinous once it holds thousands of rows.
    # And compiling one takes longer than any query of ours runs.
    await connection.execute("SET plan_cache_mode = force_custom_plan; SET jit = off")


async def _keep_session(_connection: object) -> None:
    """Skip asyncpg's reset, a round trip after every query: pooled sessions hold no state."""
