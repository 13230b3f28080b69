import itertools

import pytest

from bot.backups import restore
from tests.upgrade.release import RELEASES, Release, settings_for

IDS_SKIPPED = 10_000_000


def within(old, new):
    """The new export cut down to what the old one holds, since fields may be added."""
    if isinstance(old, dict) and isinstance(new, dict):
        if isinstance(new.get("id"), int) and new["id"] > IDS_SKIPPED:  # made since the restore
            new = new | {"id": old["id"]}
        if new.get("as_of") and old.get("as_of"):  # the day of the export itself
            new = new | {"as_of": old["as_of"]}
        return {key: within(old[key], new[key]) for key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(within, old, new))
    return new


@pytest.mark.parametrize("folder", sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
async def test_what_a_release_stored_opens_whole_and_its_buttons_work(world, folder):
    release = Release.read(folder)
    people, world.telegram.ids = release.people_in(world), itertools.count(100_000)
    await restore(world.settings(), folder / "backup.zip", replace=False)
    async with world.running(**settings_for(world.home)):
        for key, person in people.items():
            await person.settle()
            assert within(release.exports[key], await person.export()) == release.exports[key]

        ada = people[str(release.typed["from"]["id"])]
        await ada.ask()
        assert "by the canal" in world.model.last_prompt
        assert "now_time" in world.model.last_prompt

        for tap in release.taps:
            again = await tap.made_by(people[tap.seat])
            assert again.toast == tap.toast, tap
            assert again.changes_the_screen or not tap.changes_the_screen, tap
        for key, person in people.items():
            expected = release.exports_after_taps[key]
            assert within(expected, await person.export()) == expected

        await ada.tap(await ada.edit(release.typed, "dinner €53"), "Confirm")
        assert sorted(await ada.entries()) == ["23.40", "53.00"]
    assert (world.home / "notes").read_text() == "hi\n"
