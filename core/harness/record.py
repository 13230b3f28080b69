"""The last node: one transaction makes the whole turn happen, exactly once."""

from core.harness.state import State
from core.proposals.cards import is_card
from core.proposals.recording import record_changes
from core.proposals.rewriting import lay_over_first_version
from core.replies import queue_replies
from core.turn import Turn
from db import history, inbox, users
from db.history import Exchange
from db.pool import transaction


async def record(state: State) -> None:
    turn = state["turn"]
    if turn.incoming.is_edit:
        await lay_over_first_version(turn)
    await commit(turn)


async def commit(turn: Turn) -> None:
    async with transaction(turn.pool) as db:
        row_ids = [turn.incoming.inbox_id, *turn.incoming.more_inbox_ids]
        if not await inbox.close(db, turn.user_id, row_ids, turn.ending):
            return  # another attempt at this message got here first
        is_taken_up = turn.changes or turn.is_for_agent or turn.ending is not inbox.State.DONE
        if turn.incoming.is_edit and is_taken_up:
            await inbox.drop_earlier_versions(db, turn.user_id, turn.incoming.inbox_id)
        if turn.profile != turn.stored_profile:
            await users.save(db, turn.profile)
        for effect in turn.effects:
            await effect.apply(turn, db)
        await record_changes(turn, db)
        if exchange := _exchange(turn):
            await history.add(db, turn.user_id, exchange)
        await queue_replies(db, [(turn.user_id, reply) for reply in turn.replies])


def _exchange(turn: Turn) -> Exchange | None:
    """What the agent should know of this turn later. Outside text leaves only a placeholder."""
    shown = "\n".join(
        "[a card made from outside text]" if card.has_outside_text else card.text
        for card in filter(is_card, turn.replies)
    )
    if not (shown or turn.model_answer):
        return None
    said = "[a forwarded message]" if turn.incoming.is_forwarded else turn.incoming.text
    if turn.incoming.attachments:
        said = f"[a file or picture] {said}"
    quotes_it = turn.has_outside_text and turn.model_answer
    return Exchange(
        said, "[an answer about outside text]" if quotes_it else turn.model_answer, shown
    )
