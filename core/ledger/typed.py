"""Turning a typed message into draft entries, with no model."""

from core.ledger import entries
from core.ledger.categories import suggest_category
from core.ledger.grammar import read_entries
from core.ledger.money import bookable
from core.turn import Turn
from db.entries import Kind


def take_entries(turn: Turn) -> bool:
    """False if the message is not entirely entries."""
    home = turn.profile.currency
    typed = read_entries(turn.incoming.text, home)
    shows_spending = all(entry.amount.currency or suggest_category(entry.note) for entry in typed)
    if not typed or (turn.services.agent and not shows_spending):
        return False
    drafts = []
    for entry in typed:
        money = bookable(entry.amount.value, entry.amount.currency or home)
        kind = Kind.INCOME if suggest_category(entry.note) == "salary" else Kind.EXPENSE
        drafts.append(entries.new_entry(turn, money, entry.note, kind=kind))
    entries.propose(turn, drafts)
    return True
