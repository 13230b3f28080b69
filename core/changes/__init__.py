"""Changes to a user's data. Each holds the row before and after, so it can be checked and undone.

They are stored in proposals as JSON: add fields with defaults, and never rename or drop one.
"""

from typing import Annotated

from pydantic import Field

from core.changes.imports import ImportChange
from core.changes.ledger import BudgetChange, CategoryChange, EntryChange
from core.changes.mcp import McpCallChange
from core.changes.memories import MemoryChange
from core.changes.reminders import ReminderChange
from core.changes.routines import RoutineChange
from core.changes.settings import MemberRemoval, PreferencesChange, ProfileChange

# The kinds of row that a card can edit.
Editable = EntryChange | ReminderChange

Change = Annotated[
    Editable
    | BudgetChange
    | CategoryChange
    | PreferencesChange
    | ProfileChange
    | MemberRemoval
    | ImportChange
    | MemoryChange
    | McpCallChange
    | RoutineChange,
    Field(discriminator="type"),
]
