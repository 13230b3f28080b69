"""How the database fails, in terms that the layers above can act on."""

import asyncpg


class DatabaseSetupError(Exception):
    """The database cannot be opened. The message is one sentence for the operator."""


class DatabaseLost(ConnectionError):
    """A connection that had to stay open was closed."""


DATABASE_GONE = (
    DatabaseLost,
    asyncpg.InterfaceError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
)

# Failures that say nothing about the work in hand, which is therefore tried again.
TRANSIENT_ERRORS = (
    DatabaseLost,
    ConnectionRefusedError,
    FileNotFoundError,  # the private cluster's socket, while it restarts
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.TransactionRollbackError,
    asyncpg.TooManyConnectionsError,
)
