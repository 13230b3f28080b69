"""What to point out about a receipt's draft: a repeat, or a date to check."""

from datetime import timedelta

from core.changes import EntryChange
from core.ledger.receipts.reading import Payment
from core.proposals.proposal import Proposal
from core.turn import Turn
from db import entries, proposals
from db.entries import Entry
from db.proposals import Status

_VERY_OLD = timedelta(days=90)
_WAITING_CARDS_COMPARED = 20


async def about(turn: Turn, draft: Entry, payment: Payment) -> str:
    is_repeat = not turn.incoming.is_edit and await _was_sent_before(turn, draft)
    keys = ["receipt.seen_before"] if is_repeat else []
    if payment.date is None:
        keys.append("receipt.no_date")
    elif turn.sent_at.date() - payment.date > _VERY_OLD:
        keys.append("receipt.old_date")
    elif payment.date_is_doubtful:
        keys.append("receipt.doubtful_date")
    return "\n".join(map(turn.words, keys))


async def _was_sent_before(turn: Turn, draft: Entry) -> bool:
    """The same file, or another picture that shows the same sum on the same day."""
    db, user_id = turn.pool, turn.user_id
    if draft.picture and await entries.with_picture(db, user_id, draft.picture):
        return True
    earlier = [stored.row for stored in await entries.between(db, user_id, draft.date, draft.date)]
    for row in await proposals.latest(db, user_id, Status.PENDING, _WAITING_CARDS_COMPARED):
        earlier += [c.row for c in Proposal.of(row).changes if isinstance(c, EntryChange)]
    return any(
        (entry.amount, entry.currency, entry.date) == (draft.amount, draft.currency, draft.date)
        for entry in earlier
        if entry.picture
    )
