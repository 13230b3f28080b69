"""Changes to a user's data. Each holds the row before and after, so it can be checked and undone.

They are stored in proposals as JSON: add fields with defaults, and never rename or drop one.
"""

from abc import abstractmethod
from decimal import Decimal
from typing import Annotated, Generic, Literal, Protocol, Self

from pydantic import BaseModel, Field

from db import entries, members, reminders
from db.entries import Entry
from db.members import Member
from db.pool import Database, Row
from db.reminders import Reminder


class Outdated(Exception):
    """The row is no longer what the change was drafted against."""


class Table(Protocol[Row]):
    async def get(self, db: Database, user_id: int, row_id: int, /) -> Row | None: ...
    async def insert(self, db: Database, user_id: int, row_id: int | None, row: Row, /) -> int: ...
    async def update(self, db: Database, user_id: int, row_id: int, row: Row, /) -> None: ...
    async def delete(self, db: Database, user_id: int, row_id: int, /) -> None: ...


class RowChange(BaseModel, Generic[Row], frozen=True):
    """With no `before` it adds a row, and with no `after` it deletes one."""

    id: int | None = None
    before: Row | None = None
    after: Row | None = None

    @staticmethod
    @abstractmethod
    def table() -> Table[Row]: ...

    @property
    def needs_confirmation(self) -> bool:
        return True

    @property
    def verb(self) -> Literal["add", "change", "delete"]:
        if self.before is None:
            return "add"
        return "delete" if self.after is None else "change"

    @property
    def row(self) -> Row:
        """The row as it will be or, for a deletion, as it was."""
        row = self.before if self.after is None else self.after
        if row is None:
            raise ValueError("a change needs a row before or after it")
        return row

    def leading_to(self, after: Row | None) -> Self:
        return self.model_copy(update={"after": after})

    def inverse(self) -> Self:
        return self.model_copy(update={"before": self.after, "after": self.before})

    async def apply(self, db: Database, user_id: int) -> Self:
        """Write the change, and return it with the row's id."""
        table = self.table()
        if self.id is not None and await table.get(db, user_id, self.id) != self.before:
            raise Outdated
        if self.id is None or self.before is None:
            new_id = await table.insert(db, user_id, self.id, self.row)
            return self.model_copy(update={"id": new_id})
        if self.after is None:
            await table.delete(db, user_id, self.id)
        else:
            await table.update(db, user_id, self.id, self.after)
        return self


class EntryChange(RowChange[Entry], frozen=True):
    type: Literal["entry"] = "entry"

    @staticmethod
    def table() -> Table[Entry]:
        return entries


class ReminderChange(RowChange[Reminder], frozen=True):
    type: Literal["reminder"] = "reminder"

    @staticmethod
    def table() -> Table[Reminder]:
        return reminders

    @property
    def needs_confirmation(self) -> bool:
        return False


class MemberRemoval(BaseModel, frozen=True):
    """The owner ends someone's access. Their data stays."""

    type: Literal["member"] = "member"
    id: int
    row: Member
    verb: Literal["add", "delete"] = "delete"

    @property
    def needs_confirmation(self) -> bool:
        return True

    def inverse(self) -> Self:
        return self.model_copy(update={"verb": "add" if self.verb == "delete" else "delete"})

    async def apply(self, db: Database, user_id: int) -> Self:
        if await members.owner(db) != user_id:
            raise Outdated
        write = members.remove if self.verb == "delete" else members.readmit
        await write(db, user_id, self.id)
        return self


Change = Annotated[EntryChange | ReminderChange | MemberRemoval, Field(discriminator="type")]


class AmountQuestion(BaseModel, frozen=True):
    """The amount of one row is in doubt. The card cannot be confirmed until it is settled."""

    row: int
    amounts: list[Decimal]
