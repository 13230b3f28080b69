"""The conversations, and scoring one by what it left stored."""

import tomllib
from dataclasses import dataclass, field
from itertools import permutations
from pathlib import Path


@dataclass(frozen=True)
class Case:
    name: str
    language: str
    given: list[str] = field(default_factory=list)
    say: list[str] = field(default_factory=list)
    forward: str | None = None
    entries: list[str] | None = None
    reminders: list[str] | None = None
    memories: list[str] | None = None
    budgets: list[str] | None = None
    routines: list[str] | None = None
    profile: dict[str, str] = field(default_factory=dict)
    tools: list[str] = field(default_factory=list)


def load_cases():
    text = Path(__file__).with_name("conversations.toml").read_text(encoding="utf-8")
    return [
        Case(f"{language}.{name}", language, **case)
        for language, cases in tomllib.loads(text).items()
        for name, case in cases.items()
    ]


def faults(case, before, after, called):
    """From the exports before and after it, and the names of the tools that worked."""
    found = []
    for kind, describe in _DESCRIBERS.items():
        wanted, stored = getattr(case, kind), [describe(row) for row in after[kind]]
        if after[kind] != before[kind] if wanted is None else not _match(wanted, stored):
            found.append(f"{kind}: {stored}")
    if after["profile"] != before["profile"] | case.profile:
        found.append(f"profile: {after['profile']}")
    if case.tools and called.isdisjoint(case.tools):
        found.append(f"called: {sorted(called)}")
    return found


def _match(wanted, stored):
    def fits(pattern, row):
        return all(part in row for part in pattern.split())

    orders = permutations(stored) if len(wanted) == len(stored) else []
    return any(all(map(fits, wanted, order)) for order in orders)


def _reminder(row):
    marks = ["repeats"] * bool(row["repeat"]) + ["paused"] * row["paused"]
    return [at[:16] for at in row["upcoming"][:1]] + marks


# A list must hold each wanted part as an item, and a string anywhere in it.
_DESCRIBERS = {
    "entries": lambda row: [row[key] for key in ("kind", "amount", "currency", "date", "category")],
    "reminders": _reminder,
    "memories": lambda row: row["content"].lower(),
    "budgets": lambda row: [row["category"], row["amount"]],
    "routines": lambda row: [step["tool"] for step in row["flow"]["steps"]],
}
