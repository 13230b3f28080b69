"""What was said in each chat, for the agent to look back on."""

from dataclasses import astuple, dataclass

from db.pool import Database


@dataclass(frozen=True)
class Exchange:
    said: str  # by the user
    answered: str  # by the model
    shown: str  # by Daybook's own code


async def add(db: Database, user_id: int, exchange: Exchange) -> None:
    await db.execute(
        "INSERT INTO history (user_id, said, answered, shown) VALUES ($1, $2, $3, $4)",
        user_id,
        *astuple(exchange),
    )


async def recent(db: Database, user_id: int, limit: int) -> list[Exchange]:
    """The oldest first."""
    records = await db.fetch(
        "SELECT said, answered, shown FROM history WHERE user_id = $1 ORDER BY id DESC LIMIT $2",
        user_id,
        limit,
    )
    return [Exchange(*record) for record in reversed(records)]
