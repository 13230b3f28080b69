"""After the graph: one transaction makes the whole turn happen, exactly once."""

from operator import attrgetter

from core.agent.conversations.exchanges import Answered, exchange_of
from core.agent.tracing.last_turn import keep_trace
from core.agent.tracing.usage import count_usage
from core.base.errors import Refusal
from core.cards.effects import writes_in_bulk
from core.cards.recording import Settled, record_changes
from core.cards.rewriting import lay_over_first_version
from core.harness.state import Parts
from core.turn.bulk import bulk_lane
from core.turn.feature import Features
from core.turn.replies import Reply, queue_replies
from core.turn.turn import Turn
from db.assistant import conversations
from db.chats import inbox, subjects
from db.chats.cards import Status
from db.ledger import books
from db.people import users
from db.pool import Transaction, transaction


async def record(turn: Turn, parts: Parts) -> None:
    turn.trace.route.append("record")
    for complete in Features.of(turn).before_recording:
        await complete(turn)
    if turn.incoming.is_edit:
        await lay_over_first_version(turn)
    await commit(turn)
    if turn.state(Answered).wants_summary and (agent := parts.agent):
        agent.summaries.bring_up_to_date_soon(turn.user_id, turn.now.date())


async def commit(turn: Turn) -> None:
    lane = bulk_lane(turn, is_needed=writes_in_bulk(turn))
    async with lane, transaction(turn.pool, is_routine=_only_answers(turn)) as db:
        row_ids = [turn.incoming.inbox_id, *turn.incoming.more_inbox_ids]
        if not await inbox.close(db, turn.chat_id, row_ids, turn.ending):
            return  # another attempt at this message got here first
        is_taken_up = turn.changes or turn.is_for_agent or turn.ending is not inbox.State.DONE
        if turn.incoming.is_edit and is_taken_up:
            await inbox.drop_earlier_versions(db, turn.chat_id, turn.incoming.inbox_id)
        if turn.profile != turn.stored_profile and not turn.incoming.is_in_a_group:
            await users.save(db, turn.profile)
        # A change checks its row and then writes it, so nobody else may write in between.
        if _writes_the_book(turn):
            await _lock(turn, db)
        for effect in turn.effects:
            await effect.apply(turn, db)
        await record_changes(turn, db)
        _check_still_open(turn)
        if turn.leaves_history:
            await _keep_history(turn, db)
        await _tell_features(turn, db)  # last, so that what is forgotten leaves this turn too
        if turn.incoming.is_overheard and not (turn.replies or turn.incoming.is_edit):
            await subjects.interrupt(db, turn.chat_id)
        replies = [*_what_was_heard(turn), *sorted(turn.replies, key=attrgetter("comes_last"))]
        await queue_replies(
            db,
            [(turn.chat_id, reply.in_topic(turn.incoming.topic)) for reply in replies],
            awaited=turn.is_awaited,
            at=turn.incoming.sent_at,
            asked_by=turn.user_id,
        )


def _only_answers(turn: Turn) -> bool:
    """With words, or with a small card that waits."""
    all_wait = all(turn.has_to_wait(change) and not change.is_bulky for change in turn.changes)
    return all_wait and not turn.effects


async def _lock(turn: Turn, db: Transaction) -> None:
    if not await books.lock(db, turn.scope, is_closed=turn.book.is_closed):
        raise Refusal("tap.gone")


def _check_still_open(turn: Turn) -> None:
    outcomes = {outcome for _, outcome in turn.state(Settled).cards}
    if turn.book.is_closed and (turn.changes or outcomes - {Status.CANCELLED}):
        raise Refusal("books.is_closed")


def _writes_the_book(turn: Turn) -> bool:
    """What an outsider may do in a group, such as joining, takes the lock for itself."""
    is_outside = turn.incoming.is_in_a_group and turn.member is None
    return bool(turn.changes or (turn.effects and not is_outside))


async def _keep_history(turn: Turn, db: Transaction) -> None:
    await count_usage(db, turn.user_id, turn.now.date(), turn.trace, turns=1)
    if turn.incoming.is_in_a_group:
        turn.trace.finish()
        return
    if exchange := exchange_of(turn):
        await conversations.add(db, turn.user_id, exchange)
    await keep_trace(turn, db)


async def _tell_features(turn: Turn, db: Transaction) -> None:
    for card, outcome in turn.state(Settled).cards:
        for react in Features.of(turn).after_settling:
            await react(turn, db, card, outcome)


def _what_was_heard(turn: Turn) -> list[Reply]:
    """Shown even if the turn failed, since a word misheard may be why."""
    heard = turn.trace.heard
    return [Reply(text=turn.words("voice.heard", text=heard))] if heard else []
