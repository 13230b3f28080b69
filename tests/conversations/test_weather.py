import json

import pytest

from tests.support.maps import FORECAST, SEARCH
from tests.support.model import at_once, calls, says

ASK = "What is the weather going to be like?"
CREDIT = "Weather data by Open-Meteo.com"


async def weather(person, model, ask=ASK, **arguments):
    model.will(calls("maps_weather", **arguments), says("Mild."))
    await person.say(ask)
    return model.tool_results[-1]


async def test_the_place_and_the_credit_come_from_code(ann, model, maps):
    told = json.loads(await weather(ann, model, city="Lisbon", days=2))
    assert [message.text for message in ann.screen] == [f"📍 Lisbon, Portugal\n{CREDIT}", "Mild."]
    assert [list(day.values()) for day in told["days"]] == [
        ["2031-03-12", "Wed", "clear", 8, 16, 0],
        ["2031-03-13", "Thu", "light_rain", 9, 17, 70],
    ]
    (query,) = maps.asked(FORECAST)
    assert (query["latitude"], query["timezone"]) == ("38.72", "auto")


async def test_figures_are_not_outside_text_and_places_share_a_credit(ann, model, maps):
    model.will(
        at_once(*(calls("maps_weather", city=city) for city in ("Porto", "Lisbon", "Porto"))),
        calls("schedule_insert", text="umbrella", when="2031-03-13T08:00"),
        says("Take an umbrella."),
    )
    await ann.say(ASK)
    credited = sorted(ann.screen[0].text.splitlines())
    assert credited == [CREDIT, "📍 Lisbon, Portugal", "📍 Porto, Portugal"]
    assert len(await ann.reminders()) == 1


@pytest.mark.parametrize(
    ("ask", "city", "place"),
    [
        (ASK, "Portland, Maine", "Portland, Maine, United States"),
        (ASK, "Portland, maine, USA", "Portland, Maine, United States"),
        ("那边天气怎么样？", "Lisbon, Portugal", "里斯本，葡萄牙"),
        ("那边天气怎么样？", "北京", "北京市，中国"),
    ],
)
async def test_namesakes_are_told_apart(ann, model, maps, ask, city, place):
    assert json.loads(await weather(ann, model, ask, city=city))["place"] == place


async def test_what_goes_wrong_is_said_and_earns_no_credit(ann, model, maps):
    assert "can't find a place" in await weather(ann, model, city="Atlantis")
    assert "days" in await weather(ann, model, city="Lisbon", days=8)
    for answer in (503, {"error": True, "reason": "Overloaded"}):
        maps.answers[FORECAST] = answer
        assert "isn't answering" in await weather(ann, model, city="Lisbon")
    maps.answers[SEARCH] = 429
    assert "can't look up places" in await weather(ann, model, city=maps.new_town())
    assert {message.text for message in ann.screen} == {"Mild."}
