"""A picture's caption adds to what was read, or overrides it."""

from dataclasses import replace

from core.changes import EntryChange
from core.ledger import categories
from core.ledger.entries import LONGEST_NOTE
from core.ledger.filing import suggest_filing
from core.ledger.grammar.amounts import TypedAmount
from core.ledger.grammar.corrections import read_correction
from core.ledger.grammar.entries import read_entries
from core.ledger.revising import Revision, revised
from core.requests import looks_like_request
from core.text import shorten
from core.turn import Turn
from db.entries import Kind


def is_for_the_agent(turn: Turn) -> bool:
    """A question or an instruction, rather than words about the entry."""
    caption, home = turn.incoming.text, turn.profile.currency
    if turn.services.agent is None or len(read_entries(caption, home, turn.sent_at)) == 1:
        return False
    return looks_like_request(turn)


async def with_caption(turn: Turn, drafts: list[EntryChange]) -> list[EntryChange]:
    if not (turn.incoming.text and drafts):
        return drafts
    revision = await _revision(turn, drafts[0].row.currency)
    if len(drafts) > 1:  # one amount cannot be meant for each of several payments
        revision = replace(revision, amount=None)
    return [await _refiled(turn, revised(turn, draft, revision), revision) for draft in drafts]


async def _revision(turn: Turn, currency: str) -> Revision:
    caption, now = turn.incoming.text, turn.sent_at
    match read_entries(caption, currency, now):
        case [typed]:
            return Revision(
                amount=TypedAmount(typed.amounts, typed.currency),
                date=typed.date if typed.date != now.date() else None,
                kind=typed.kind if typed.kind is not Kind.EXPENSE else None,
                note=typed.note or None,
                merchant=typed.merchant,
            )
    correction = read_correction(caption, currency, now)
    if correction is None:
        return Revision(note=shorten(caption, LONGEST_NOTE))
    category = (await categories.load(turn)).find(correction.label or "")
    note = None if category else correction.label
    return Revision(correction.amount, correction.date, correction.kind, category, note)


async def _refiled(turn: Turn, draft: EntryChange, revision: Revision) -> EntryChange:
    """The user's words say more about the category than the shop's name does."""
    if not revision.note:
        return draft
    filing = await suggest_filing(turn, revision.note, draft.row.merchant)
    return draft.leading_to(replace(draft.row, category=filing.category))
