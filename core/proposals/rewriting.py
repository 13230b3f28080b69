"""An edited message corrects what it made. It never makes a second of it.

The new text is handled like any message. What that plans to add is then laid over the rows that
the first version added.
"""

from dataclasses import replace

from core.changes import Change, Editable, EntryChange, ReminderChange
from core.proposals.effects import Cancel
from core.proposals.proposal import Proposal
from core.turn import Turn
from db import proposals
from db.proposals import Status


async def is_unchanged(turn: Turn) -> bool:
    """Telegram also reports edits to things that the user cannot see."""
    earlier = await _cards_of_message(turn)
    origin = earlier[-1].content.origin if earlier else None
    return origin is not None and origin.text == turn.incoming.text


async def lay_over_first_version(turn: Turn) -> None:
    drafts = [c for c in turn.changes if isinstance(c, Editable) and c.verb == "add"]
    if not drafts:
        return
    earlier = await _cards_of_message(turn)
    stored = await _rows_added_by(turn, earlier)
    changes: list[Change] = [change for change in turn.changes if change not in drafts]
    for draft, match in _paired(drafts, stored):
        correction = _as_correction(draft, match) if match else draft
        if correction.after != correction.before or correction.is_in_doubt:
            changes.append(correction)
    if not turn.model_answer:  # a grammar read all of the message, so what is missing was removed
        changes += [row.leading_to(None) for row in stored]
    turn.changes = changes
    for card in earlier:
        if card.status is Status.PENDING:
            turn.effects.append(Cancel(card, is_superseded=bool(changes)))


async def _cards_of_message(turn: Turn) -> list[Proposal]:
    message_id = turn.incoming.message_id
    if message_id is None:
        return []
    return list(
        map(Proposal.of, await proposals.made_by_message(turn.pool, turn.user_id, message_id))
    )


async def _rows_added_by(turn: Turn, cards: list[Proposal]) -> list[Editable]:
    """As they stand now, leaving out any that this turn changes in some other way."""
    saved = [change for card in cards if card.status is Status.SAVED for change in card.changes]
    rows = []
    for change in saved:
        if isinstance(change, Editable) and change.verb == "add" and change.id is not None:
            row = await turn.open_row(type(change), change.id)
            if isinstance(row, Editable) and row not in turn.changes:
                rows.append(row)
    return rows


def _paired(
    drafts: list[Editable], stored: list[Editable]
) -> list[tuple[Editable, Editable | None]]:
    """Match by the words first, and then in order. Matched rows are taken out of `stored`."""
    matches: dict[int, Editable] = {}
    for key in (_words, type):
        for place, draft in enumerate(drafts):
            match = next((row for row in stored if key(row) == key(draft)), None)
            if match and place not in matches:
                matches[place] = match
                stored.remove(match)
    return [(draft, matches.get(place)) for place, draft in enumerate(drafts)]


def _words(change: Editable) -> tuple[str, str]:
    words = change.row.note if isinstance(change, EntryChange) else change.row.text
    return change.type, words.casefold()


def _as_correction(draft: Editable, stored: Editable) -> Editable:
    """What the message does not mention, such as a category chosen on the card, stays."""
    correction = draft.model_copy(update={"id": stored.id, "before": stored.before})
    match correction, stored:
        case EntryChange(row=new), EntryChange(row=old) if _words(draft) == _words(stored):
            kept = replace(
                new,
                category=old.category,
                category_is_chosen=old.category_is_chosen,
                purchase_id=old.purchase_id if new.kind is old.kind else None,
            )
            return correction.model_copy(update={"after": kept})
        case ReminderChange(row=changed), ReminderChange(row=reminder):
            return correction.model_copy(
                update={"after": replace(changed, is_paused=reminder.is_paused)}
            )
    return correction
