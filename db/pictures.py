"""Pictures that users sent, each kept once under the digest of its bytes."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from db.pool import Database


@dataclass(frozen=True)
class Picture:
    content: bytes

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()


async def save(db: Database, user_id: int, picture: Picture) -> None:
    await db.execute(
        """
        INSERT INTO pictures (user_id, digest, content) VALUES ($1, $2, $3)
        ON CONFLICT (user_id, digest) DO UPDATE SET received_at = now()
        """,
        user_id,
        picture.digest,
        picture.content,
    )


async def latest(db: Database, user_id: int) -> Picture | None:
    content = await db.fetchval(
        "SELECT content FROM pictures WHERE user_id = $1 ORDER BY received_at DESC LIMIT 1", user_id
    )
    return Picture(content) if content else None
