"""Starting a Turn from the user's stored profile, and choosing the node that has it first."""

import re
from dataclasses import replace

from core.base.trace import Trace
from core.harness.group import enter_group
from core.harness.state import Next, Parts
from core.ledger.brands.names import brand_category
from core.profile.questions import is_set_up
from core.turn.feature import Audiences, Features
from core.turn.incoming import FrontEnd, Incoming, Sender
from core.turn.turn import Turn
from core.words.language import written_in
from db.ledger.books import Book
from db.people import users
from db.people.preferences import Preferences
from db.people.users import Desk, Language, Profile
from db.scope import personal_book


async def load(parts: Parts, incoming: Incoming, front: FrontEnd, trace: Trace) -> Turn:
    sender = incoming.sender
    found = await users.desk_of(parts.services.pool, sender.id)
    desk = found or _newcomer(sender)
    profile = desk.profile
    stored = profile if found else None
    if sender.language and not profile.language_is_chosen:
        profile = replace(profile, language=sender.language)
    if sender.language:
        profile = replace(profile, client_is_traditional=sender.is_traditional)
    language = language_of(incoming, profile)
    turn = Turn(parts.services, front, incoming, stored, profile, desk.book, language, trace)
    turn.preferences = desk.preferences
    turn.wallets = {} if incoming.is_in_a_group else desk.wallets
    turn.states[Audiences] = parts.audiences
    turn.states[Features] = parts.audiences.private
    if incoming.is_in_a_group:
        turn.states[Features] = parts.audiences.features[await enter_group(turn)]
    return turn


def first_node(turn: Turn) -> Next:
    if turn.incoming.is_in_a_group:
        return "group"
    if turn.incoming.withheld:
        return "unlock"
    return "listen" if turn.incoming.voice else first_reader(turn)


def first_reader(turn: Turn) -> Next:
    return "pending" if is_set_up(turn.profile) or turn.incoming.errand else "onboarding"


def language_of(incoming: Incoming, profile: Profile) -> Language:
    """That of the user's own words. A name in Latin letters, as in "Uniqlo 199", is not English."""
    if incoming.command or incoming.is_forwarded:
        return profile.language
    written = written_in(incoming.text) or profile.language
    if written == profile.language or written != "en":
        return written
    letters = re.findall(r"[^\W\d]+(?:['’&]\w+)?", incoming.text)
    is_a_name = not any(map(str.islower, letters)) or brand_category(" ".join(letters))
    return profile.language if is_a_name else written


def _newcomer(sender: Sender) -> Desk:
    profile = Profile(
        id=sender.id,
        name="",
        timezone="UTC",
        currency="USD",
        language="en",
        language_is_chosen=False,
        setup_stage=0,
    )
    return Desk(profile, Book(personal_book(sender.id), profile.currency), {}, Preferences())
