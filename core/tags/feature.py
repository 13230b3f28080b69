"""Trips, which tag what follows."""

from core.tags import asking, summary, tools, travelling, wording
from core.tags.change import TripChange, TripEnding
from core.tags.restoring import TRIPS_SECTION
from core.turn.feature import Command, Duty, Feature, Phrase
from core.turn.tool import Tool
from db.ledger import trips

TAGS = Feature(
    commands=[Command("trip", asking.trip_command)],
    phrases=[
        Phrase(asking.read_return, asking.take_return),
        Phrase(asking.read_stay, asking.take_stay),
    ],
    taps={
        wording.START_VERB: asking.start_planned,
        "trip_end": asking.end_tapped,
        wording.ZONE_VERB: asking.use_zone,
    },
    tools=[
        Tool(tools.trip_start, makes_a_card=True, family="trips"),
        Tool(tools.trip_end, makes_a_card=True, family="trips"),
    ],
    changes=[TripChange, TripEnding],
    duties=[Duty(trips.CHANNEL, summary.send_due, summary.next_due)],
    restores={"trips": TRIPS_SECTION},
    exports={"trips": tools.export_trips},
    context=[tools.tell_trip],
    on_membership=[travelling.keep_in_the_book],
)
