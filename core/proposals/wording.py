"""The text of a card, worked out from its stored changes."""

from dataclasses import dataclass
from datetime import datetime

from core.changes import Change, EntryChange, MemberRemoval, ReminderChange
from core.ledger import wording as ledger
from core.locales.words import Words, capitalised
from core.proposals.proposal import Proposal
from core.text import shorten
from db.proposals import Status

_TITLE_IN_A_LIST = 48


@dataclass(frozen=True)
class _Description:
    title: str
    detail: str
    was: str = ""


def card_text(proposal: Proposal, now: datetime) -> str:
    words = Words(proposal.content.language)
    changes = proposal.changes
    if proposal.status not in (Status.PENDING, Status.SAVED):
        what = "\n".join(_summary(words, change, now) for change in changes)
        return words(f"card.{proposal.status}", what=what if len(changes) == 1 else f"\n{what}")
    if question := proposal.question:
        doubtful = changes[question.row]
        if isinstance(doubtful, EntryChange):
            name, day = ledger.name(words, doubtful.row), words.day(doubtful.row.date, now.date())
            return words("card.which_amount", name=name, day=day)
    if len(changes) == 1:
        return _single(words, proposal.status, changes[0], now)
    return _several(words, proposal.status, changes, now)


def short_title(words: Words, change: Change, now: datetime) -> str:
    return shorten(_describe(words, change, now).title, _TITLE_IN_A_LIST)


def _single(words: Words, status: Status, change: Change, now: datetime) -> str:
    described = _describe(words, change, now)
    headline = words(f"card.{status}.{change.type}_{change.verb}", title=described.title)
    lines = [headline, capitalised(described.detail), described.was]
    return "\n".join(filter(None, lines))


def _several(words: Words, status: Status, changes: list[Change], now: datetime) -> str:
    added = [c.row for c in changes if isinstance(c, EntryChange) and c.verb == "add"]
    if len(added) == len(changes):
        what, lines = ledger.overview(words, added), ledger.numbered(words, added, now.date())
        return "\n".join([words(f"card.{status}.entries", what=what), *lines])
    lines = [words(f"card.{status}.several", count=len(changes))]
    for number, change in enumerate(changes, start=1):
        described = _describe(words, change, now)
        lines.append(f"{number}. {_summary(words, change, now)} · {described.detail}")
        if described.was:
            lines.append(f"    {shorten(described.was, _TITLE_IN_A_LIST * 2)}")
    return "\n".join(lines)


def _summary(words: Words, change: Change, now: datetime) -> str:
    return words(f"card.row.{change.verb}", title=short_title(words, change, now))


def _describe(words: Words, change: Change, now: datetime) -> _Description:
    described = _describe_row(words, change, now)
    if change.verb != "change":
        return described
    earlier = _describe_row(words, change.inverse(), now)
    differences = [
        old
        for old, new in ((earlier.title, described.title), (earlier.detail, described.detail))
        if old != new
    ]
    was = words("card.was", what=" · ".join(differences)) if differences else ""
    return _Description(described.title, described.detail, was)


def _describe_row(words: Words, change: Change, now: datetime) -> _Description:
    match change:
        case EntryChange(row=entry):
            return _Description(ledger.title(words, entry), ledger.detail(words, entry, now.date()))
        case ReminderChange(row=reminder):
            return _Description(shorten(reminder.text, 300), words.moment(reminder.due_at, now))
        case MemberRemoval(row=member):
            return _Description(member.name, words("access.data_is_kept"))
