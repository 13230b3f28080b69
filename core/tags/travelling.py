"""Starting, changing and ending a trip. The command, sentences, buttons and tools all come here."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from core.base.errors import Refusal
from core.base.text import one_line
from core.ledger.tags import LONGEST_TAG
from core.tags.change import TripChange, TripEnding
from core.tags.grammar import Days
from core.tags.places import Place
from core.turn.turn import Turn
from db.ledger import trips
from db.ledger.book_members import Member
from db.ledger.books import Book
from db.ledger.trips import Trip
from db.pool import Stored, Transaction

MOST_DAYS = 366
_SUMMARY_TIME = time(9)  # on the morning after


def open_trip(turn: Turn) -> Stored[Trip] | None:
    """It is under way, or still to come."""
    latest = turn.book.trip
    return latest if latest and not latest.row.is_over(turn.sent_at.date()) else None


def start(
    turn: Turn,
    name: str,
    place: Place | None,
    days: Days,
    currency: str | None = None,
    *,
    is_a_guess: bool = False,
) -> None:
    """Another trip that is open ends. Naming the open one again changes it."""
    name, today, current = one_line(name).lstrip("#"), turn.sent_at.date(), open_trip(turn)
    tag = tag_for(name)
    if current and current.row.tag == tag:
        revise(turn, days, currency, is_a_guess=is_a_guess)
        return
    if current and (days.first or today) > today and current.row.covers(today):
        raise Refusal("away.one_at_a_time", name=current.row.name)
    home = turn.book.currency
    trip = Trip(
        user_id=turn.user_id,
        name=name.title() if name.islower() else name,
        tag=tag,
        currency=currency or (place.currency(home) if place else home),
        first_day=days.first or today,
        last_day=days.last,
        zone=place.zone if place else None,
        home_zone=_home_zone(turn),
        language=turn.language,
    )
    change = TripChange(after=_timed(turn, trip))
    if current:
        end(turn, is_a_guess=is_a_guess)
    turn.add(change, at_once=not is_a_guess)


def revise(
    turn: Turn, days: Days, currency: str | None = None, *, is_a_guess: bool = False
) -> None:
    current = _required(turn)
    before = current.row
    after = replace(
        before,
        first_day=days.first or before.first_day,
        last_day=days.last or before.last_day,
        currency=currency or before.currency,
    )
    if after == before:
        raise Refusal("away.already", name=before.name)
    change = TripChange(id=current.id, before=before, after=_timed(turn, after))
    turn.add(change, at_once=not is_a_guess)


def end(turn: Turn, *, is_a_guess: bool = False) -> None:
    current = _required(turn)
    last_day = max(turn.sent_at.date(), current.row.first_day)
    after = replace(current.row, last_day=last_day, summary_at=None, is_called_off=True)
    turn.add(TripEnding(id=current.id, before=current.row, after=after), at_once=not is_a_guess)


async def keep_in_the_book(db: Transaction, book: Book, _member: Member) -> None:
    """A trip would otherwise be erased with whoever began it, or its summary wait for them."""
    await trips.hand_on(db, book.id)


def tag_for(name: str) -> str:
    """One that can be typed after a #."""
    tag = "-".join("".join(c if c.isalnum() else " " for c in name.lower()).split())
    if not any(map(str.isalpha, tag)) or len(name) > LONGEST_TAG:
        raise Refusal("away.bad_name", most=LONGEST_TAG)
    return tag


def _required(turn: Turn) -> Stored[Trip]:
    if current := open_trip(turn):
        return current
    raise Refusal("away.none")


def _home_zone(turn: Turn) -> str:
    """The zone that was taken for the last trip is not home, if the user travels straight on."""
    latest, zone = turn.book.trip, turn.profile.timezone
    return latest.row.home_zone if latest and latest.row.zone == zone else zone


def _timed(turn: Turn, trip: Trip) -> Trip:
    today, reach = turn.sent_at.date(), timedelta(days=MOST_DAYS)
    earliest_end = max(trip.first_day, today)
    is_in_order = earliest_end <= (trip.last_day or earliest_end) <= today + reach
    if not is_in_order or trip.first_day < today - reach:
        raise Refusal("away.bad_days")
    return with_summary_time(trip)


def with_summary_time(trip: Trip) -> Trip:
    """Its summary waits until its last day is over both there and at home."""
    if trip.last_day is None:
        return trip
    zones = filter(None, [trip.zone, trip.home_zone])
    return replace(trip, summary_at=max(_morning_after(trip.last_day, zone) for zone in zones))


def _morning_after(day: date, zone: str) -> datetime:
    return datetime.combine(day + timedelta(days=1), _SUMMARY_TIME, ZoneInfo(zone)).astimezone(UTC)
