"""A Proposal: stored Changes with a status and a revision."""

from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel

from core.changes import AmountQuestion, Change
from db import proposals
from db.pool import Database
from db.proposals import ProposalRow, Status
from db.users import Language


class Content(BaseModel, frozen=True):
    """Stored as JSON: add fields with defaults, and never rename or drop one."""

    language: Language
    changes: list[Change]
    questions: list[AmountQuestion] = []


@dataclass(frozen=True)
class Proposal:
    id: int
    status: Status
    revision: int
    content: Content

    @classmethod
    def of(cls, row: ProposalRow) -> Self:
        return cls(row.id, row.status, row.revision, Content.model_validate_json(row.content))

    @property
    def changes(self) -> list[Change]:
        return self.content.changes

    @property
    def question(self) -> AmountQuestion | None:
        if self.status is Status.PENDING and self.content.questions:
            return self.content.questions[0]
        return None


async def load(db: Database, user_id: int, proposal_id: int) -> Proposal | None:
    row = await proposals.get(db, user_id, proposal_id)
    return Proposal.of(row) if row else None
