from datetime import UTC, datetime

import pytest

from core.profile.zones import find_zone

SUMMER = datetime(2031, 7, 1, 22, 10, tzinfo=UTC)


@pytest.mark.parametrize(
    ("answer", "zone"),
    [
        ("Europe/Berlin", "Europe/Berlin"),
        ("america/new york", "America/New_York"),
        ("Asia/Kolkata", "Asia/Kolkata"),
        ("UTC", "UTC"),
        ("sao paulo", "America/Sao_Paulo"),
        ("Kyiv", "Europe/Kyiv"),
        ("India", "Asia/Kolkata"),
        ("Pacific time", "America/Los_Angeles"),
        ("San Francisco", "America/Los_Angeles"),
        ("Portland, Maine", "America/New_York"),
        ("London, Canada", "America/Toronto"),
        ("纽约", "America/New_York"),
        ("北京时间", "Asia/Shanghai"),
        ("我在杭州市", "Asia/Shanghai"),
        ("慕尼黑", "Europe/Berlin"),
        ("日本", "Asia/Tokyo"),
        ("UTC+8", "Asia/Shanghai"),
        ("gmt +5:30", "Asia/Kolkata"),
        ("00:12", "Europe/Berlin"),
        ("it's 6:08 pm", "America/New_York"),
        ("现在是早上6点10分", "Asia/Shanghai"),
    ],
)
async def test_finding_a_zone(answer, zone):
    assert (await find_zone(answer, SUMMER)).name == zone


@pytest.mark.parametrize("answer", ["yes", "UTC+23", "../../etc/passwd", "", "x" * 4000])
async def test_what_is_no_zone(answer):
    assert await find_zone(answer, SUMMER) is None


async def test_a_guess_from_the_clock_names_zones_with_other_daylight_saving():
    assert "America/Phoenix" in (await find_zone("15:10", SUMMER)).alternatives
