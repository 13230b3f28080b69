"""Everything that an export can hold."""

from dataclasses import dataclass
from datetime import datetime

from core.turn import Turn
from db import budgets, categories, memories, preferences, reminders, routines, spending
from db.budgets import Budget
from db.pool import Stored
from db.preferences import Preferences
from db.reminders import Scheduled
from db.routines import Routine
from db.spending import Filter, Valued
from db.users import Profile


@dataclass(frozen=True)
class Holdings:
    now: datetime
    profile: Profile
    preferences: Preferences
    entries: list[Valued]  # the oldest first
    categories: list[str]
    budgets: list[Budget]
    reminders: list[Scheduled]
    memories: list[Stored[str]]
    routines: list[Routine]


async def gather(turn: Turn) -> Holdings:
    db, user_id = turn.pool, turn.user_id
    return Holdings(
        now=turn.now,
        profile=turn.profile,
        preferences=await preferences.get(db, user_id),
        entries=(await spending.matching(db, user_id, Filter()))[::-1],
        categories=[stored.row for stored in await categories.own(db, user_id)],
        budgets=[valued.budget for valued in await budgets.of_user(db, user_id)],
        memories=(await memories.of_user(db, user_id))[::-1],
        routines=[stored.row for stored in await routines.of_user(db, user_id)],
        reminders=await reminders.live(db, user_id),
    )
