"""Changes to a user's data. Each holds the row before and after, so it can be checked and undone.

They are stored in proposals as JSON: add fields with defaults, and never rename or drop one.
"""

from abc import abstractmethod
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any, Generic, Literal, Protocol, Self
from uuid import UUID

from pydantic import BaseModel, Field

from core.ledger.statements.rows import Reason
from core.ledger.statements.tally import Tally, compare_with_ledger, tally_of
from core.schedule.arming import arm
from db import budgets, categories, entries, imports, members, preferences, reminders, users
from db.budgets import Budget
from db.entries import Entry
from db.members import Member
from db.pool import Database, Row, Stored, Transaction
from db.preferences import Preferences
from db.reminders import Reminder
from db.users import Profile

Verb = Literal["add", "change", "delete"]


class Outdated(Exception):
    """The row is no longer what the change was drafted against."""


class NeedsAnotherLook(Exception):
    """The change would now do something that its card did not show."""

    def __init__(self, revised: "Change") -> None:
        self.revised = revised


@dataclass(frozen=True)
class Books:
    """One user's data, open for writing."""

    db: Transaction
    user_id: int
    now: datetime  # in the user's zone


class Table(Protocol[Row]):
    async def get(self, db: Database, user: int, row_id: int, /) -> Row | None: ...
    async def insert(
        self, db: Database, user: int, row_id: int | None, row: Row, /
    ) -> int | None: ...
    async def update(self, db: Database, user: int, row_id: int, row: Row, /) -> None: ...
    async def delete(self, db: Database, user: int, row_id: int, /) -> None: ...


class _Change(BaseModel, frozen=True):
    @property
    def needs_confirmation(self) -> bool:
        """If not, it is saved at once, with Undo."""
        return False

    @property
    def is_in_doubt(self) -> bool:
        """Whether the user has to answer a question before it can be saved."""
        return False

    async def discard(self, books: Books) -> None:
        """Drop whatever was stored for it while it waited."""


class RowChange(_Change, Generic[Row], frozen=True):
    """With no `before` it adds a row, and with no `after` it deletes one."""

    id: int | None = None
    before: Row | None = None
    after: Row | None = None
    # What its message said, before any correction on the card. An edit is compared with this.
    as_read: Row | None = None

    @staticmethod
    @abstractmethod
    def table() -> Table[Row]: ...

    @property
    def verb(self) -> Verb:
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

    async def apply(self, books: Books) -> Self:
        """Write the change, and return it with the row's id."""
        table, db, user_id = self.table(), books.db, books.user_id
        if self.id is not None and not self._expects(await table.get(db, user_id, self.id)):
            raise Outdated
        if self.id is None or self.before is None:
            new_id = await table.insert(db, user_id, self.id, self.row)
            if new_id is None:
                raise Outdated
            return self.model_copy(update={"id": new_id})
        if self.after is None:
            await table.delete(db, user_id, self.id)
        else:
            await table.update(db, user_id, self.id, self.after)
        return self

    def _expects(self, stored: Row | None) -> bool:
        return stored == self.before


class EntryChange(RowChange[Entry], frozen=True):
    type: Literal["entry"] = "entry"
    # Where the amount is in doubt: what it may be.
    possible_amounts: list[Decimal] = []
    lacks_amount: bool = False  # nothing is known of it, and the row holds a stand-in
    # How the draft came about, such as the purchase that a refund is for.
    remark: str = ""
    warning: str = ""  # that it may be in the ledger already
    paid_occurrence: int | None = None  # the firing of a bill that it settles

    @staticmethod
    def table() -> Table[Entry]:
        return entries

    @property
    def needs_confirmation(self) -> bool:
        return True

    @property
    def is_in_doubt(self) -> bool:
        return self.lacks_amount or bool(self.possible_amounts)

    def _expects(self, stored: Entry | None) -> bool:
        if stored and self.before and stored.purchase_id:  # its category follows its purchase's
            stored = replace(stored, category=self.before.category)
        return stored == self.before


class ReminderChange(RowChange[Reminder], frozen=True):
    type: Literal["reminder"] = "reminder"
    # The second way to read the time, which one button switches to.
    other_reading: Reminder | None = None
    time_problem: Literal["missing", "past"] | None = None

    @staticmethod
    def table() -> Table[Reminder]:
        return reminders

    @property
    def needs_confirmation(self) -> bool:
        """A bill that books itself writes to the ledger, so its terms need the user's say."""
        after, before = self.after, self.before
        if not (after and after.bill and after.bill.books_itself):
            return False
        return before is None or _terms(before) != _terms(after)

    @property
    def is_in_doubt(self) -> bool:
        return self.time_problem is not None

    async def apply(self, books: Books) -> Self:
        applied = await super().apply(books)
        if applied.id is not None and self.after:
            stored = Stored(applied.id, self.after)
            await arm(books.db, books.user_id, stored, self.before, books.now, is_new=not self.id)
        return applied


def _terms(reminder: Reminder) -> object:
    repeat = reminder.repeat
    return reminder.bill, repeat and (repeat.rule, repeat.wall_start)


class BudgetChange(RowChange[Budget], frozen=True):
    type: Literal["budget"] = "budget"

    @staticmethod
    def table() -> Table[Budget]:
        return budgets


class CategoryChange(RowChange[str], frozen=True):
    type: Literal["category"] = "category"

    @staticmethod
    def table() -> Table[str]:
        return categories


class PreferencesChange(_Change, frozen=True):
    type: Literal["preferences"] = "preferences"
    id: Literal[0] = 0  # each user has just the one row
    verb: Literal["change"] = "change"
    before: Preferences
    after: Preferences

    def inverse(self) -> Self:
        return self.model_copy(update={"before": self.after, "after": self.before})

    async def apply(self, books: Books) -> Self:
        if await preferences.get(books.db, books.user_id) != self.before:
            raise Outdated
        await preferences.save(books.db, books.user_id, self.after)
        return self


class ProfileChange(_Change, frozen=True):
    type: Literal["profile"] = "profile"
    id: Literal["name", "timezone", "currency"]
    verb: Literal["change"] = "change"
    before: str
    after: str

    def inverse(self) -> Self:
        return self.model_copy(update={"before": self.after, "after": self.before})

    async def apply(self, books: Books) -> Self:
        profile = await users.get(books.db, books.user_id)
        if profile is None or getattr(profile, self.id) != self.before:
            raise Outdated
        await users.save(books.db, self.applied_to(profile))
        return self

    def applied_to(self, profile: Profile) -> Profile:
        changed: dict[str, Any] = {self.id: self.after}
        return replace(profile, **changed)


class MemberRemoval(_Change, frozen=True):
    """The owner ends someone's access. Their data stays."""

    type: Literal["member"] = "member"
    id: int
    verb: Literal["add", "delete"] = "delete"
    row: Member

    @property
    def needs_confirmation(self) -> bool:
        return True

    def inverse(self) -> Self:
        return self.model_copy(update={"verb": "add" if self.verb == "delete" else "delete"})

    async def apply(self, books: Books) -> Self:
        if await members.owner(books.db) != books.user_id:
            raise Outdated
        write = members.remove if self.verb == "delete" else members.readmit
        await write(books.db, books.user_id, self.id)
        return self


class ImportChange(_Change, frozen=True):
    """A statement's rows, which are too many for a card and wait in a table of their own."""

    type: Literal["import"] = "import"
    id: None = None
    verb: Literal["add", "delete"] = "add"
    import_id: UUID
    name: str
    tally: Tally
    skipped: dict[Reason, int]
    answered_layout: str | None  # set if it was read with the user's earlier answers

    @property
    def needs_confirmation(self) -> bool:
        return True

    def inverse(self) -> Self:
        return self.model_copy(update={"verb": "delete"})

    async def apply(self, books: Books) -> Self:
        db, user_id = books.db, books.user_id
        if self.verb == "delete":
            if await imports.is_built_on(db, user_id, self.import_id):
                raise Outdated
            await self.discard(books)
            return self
        # Compared again, since another file or a typed entry may have been saved meanwhile.
        rows = await imports.staged(db, user_id, self.import_id)
        outcome = await compare_with_ledger(db, user_id, rows)
        rechecked = self.model_copy(update={"tally": tally_of(rows, outcome)})
        if rechecked.tally.guessed > self.tally.guessed:
            raise NeedsAnotherLook(rechecked)
        matched = {match.row.place: match.entry.id for match in outcome.matches}
        await imports.book(db, user_id, self.import_id, [row.place for row in outcome.new])
        await imports.link(db, user_id, self.import_id, "match", matched)
        await imports.link(db, user_id, self.import_id, "repeat", outcome.repeats)
        return rechecked

    async def discard(self, books: Books) -> None:
        await imports.remove(books.db, books.user_id, self.import_id)


# The kinds of row that a card can edit.
Editable = EntryChange | ReminderChange

Change = Annotated[
    Editable
    | BudgetChange
    | CategoryChange
    | PreferencesChange
    | ProfileChange
    | MemberRemoval
    | ImportChange,
    Field(discriminator="type"),
]
