"""The node for a group, which says who may go on, and keeps out of its members' own talk."""

from dataclasses import replace

from core.harness.state import Next
from core.sharing.asking import as_plain_words
from core.sharing.joining import ask_to_join
from core.turn.books import reach_in
from core.turn.feature import Audiences, Features
from core.turn.reach import Reach
from core.turn.turn import Turn
from db.chats import groups
from db.ledger import books
from db.ledger.books import NO_BOOK, Book
from db.people import members


async def enter_group(turn: Turn) -> Reach:
    """Put the group's book, zone and name for the sender in place of their own."""
    book_id = await groups.book_of(turn.pool, turn.chat_id)
    profile = turn.profile
    turn.book = await books.get(turn.pool, book_id) if book_id else Book(NO_BOOK, profile.currency)
    turn.profile = replace(
        profile,
        name=turn.member.name if turn.member else turn.incoming.sender.name,
        timezone=turn.book.timezone or profile.timezone,
        currency=turn.book.currency,
    )
    if turn.incoming.errand and (home := await groups.keeping(turn.pool, turn.book.id)):
        turn.incoming = replace(turn.incoming, topic=home.topic)
    turn.is_guest = not await members.admitted_among(turn.pool, [turn.user_id])
    turn.services = replace(turn.services, quick=True, hearing=None, embedder=None)
    if turn.is_guest:
        turn.services = replace(turn.services, model=None, vision=None)
    place = reach_in(turn.book)
    if turn.member is None or not turn.book.has_a_host:
        place = Reach.DOORSTEP
    return place | Reach.GUESTS if turn.is_guest else place


async def group(turn: Turn) -> Next:
    is_inside = turn.member is not None and turn.book.has_a_host
    if is_inside and (words := as_plain_words(turn.incoming)):
        turn.incoming = replace(turn.incoming, text=words, is_overheard=False)
    incoming, features = turn.incoming, Features.of(turn)
    if features.command_in(incoming) or features.errands.resolve(incoming.errand or ""):
        return "pending"
    if incoming.command:
        _decline_command(turn, is_inside=is_inside)
    elif incoming.errand or not (incoming.text or incoming.tap or incoming.attachments):
        pass  # news that does not concern this book, or a sticker in reply to a card
    elif is_inside or (incoming.tap and features.taps.resolve(incoming.tap.action)):
        return "pending"
    elif not (incoming.is_overheard or incoming.is_edit):
        ask_to_join(turn)
    return "record"


def _decline_command(turn: Turn, *, is_inside: bool) -> None:
    """One that Daybook has nowhere may be another bot's, unless it was addressed."""
    name, features = turn.incoming.command, Audiences.of(turn).features
    is_for_a_book = any(name in features[each].commands for each in (Reach.WALLET, Reach.SPLIT))
    if turn.incoming.is_edit:
        return
    if is_for_a_book and not is_inside:
        ask_to_join(turn)
    elif is_for_a_book:
        turn.say(turn.words("group.not_in_this_book"))
    elif name in features[Reach.PRIVATE].commands:
        turn.say(turn.words("group.only_private"))
    elif not turn.incoming.is_overheard:
        turn.say(turn.words("message.unknown_command"))
