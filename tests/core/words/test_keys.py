"""A message that is missing, in either language, fails here and not in someone's chat."""

import fnmatch
import inspect
import re
import tomllib
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from core.harness.features import FEATURES
from core.turn.change import Verb
from core.turn.feature import Features
from core.words.catalog import _flatten, catalog
from tests.support.message_keys import dotted_names, keys_asked_for

ROOT = Path(__file__).parents[3]
SOURCES = [
    path.read_text(encoding="utf-8")
    for package in ("bot", "core")
    for path in (ROOT / package).rglob("*.py")
]
NOT_KEYS = {"voice.ogg"}
# Headlines of verbs that a change inherits but never has.
NEVER_SHOWN = (".tick_delete", ".trip_delete", ".trip_end_add", ".trip_end_delete")


def keys_written_in(language):
    """From the files, since the Chinese catalog falls back to English."""
    files = (ROOT / "core/words" / language).glob("*.toml")
    return [key for file in files for key, _ in _flatten(tomllib.loads(file.read_text("utf-8")))]


ENGLISH, CHINESE = keys_written_in("en"), keys_written_in("zh")


def missing(keys, among=ENGLISH):
    return sorted(key for key in set(keys).difference(among) if not fnmatch.filter(among, key))


def test_both_languages_have_the_same_keys_once_each():
    # Only the model reads a tool's messages, and Chinese has no singular.
    shown = {key for key in ENGLISH if not (key.startswith("tool.") or key.endswith(".one"))}
    assert shown - set(CHINESE) == set()
    assert missing(key.replace(".other", ".one") for key in set(CHINESE) - set(ENGLISH)) == []
    for keys in (ENGLISH, CHINESE):
        assert [key for key, times in Counter(keys).items() if times > 1] == []


def test_every_key_that_the_code_asks_for_exists():
    asked = {key for source in SOURCES for key in keys_asked_for(source)}
    assert len(asked) > 300
    assert missing(asked) == []


def test_so_does_every_key_that_is_kept_in_a_variable():
    tables = {key.partition(".")[0] for key in ENGLISH}
    names = {name for source in SOURCES for name in dotted_names(source)}
    keys = [name for name in names - NOT_KEYS if name.partition(".")[0] in tables]
    assert [key for key in missing(keys) if missing([f"{key}.*"])] == []


@pytest.mark.parametrize(
    ("source", "keys"),
    [
        ('turn.words("a.b", n=1)', ["a.b"]),
        ('Words(reminder.language)("a.b")', ["a.b"]),
        ('raise Refusal("a.b" if late else "a.c")', ["a.b", "a.c"]),
        ('words(f"a.{kind}.b")', ["a.*.b"]),
        ("words(f\"a.{'on' if is_on else 'off'}\")", ["a.on", "a.off"]),
        ('turn.words.count("a.b", 2)', ["a.b.one", "a.b.other"]),
        ('text.count("a.b")', []),
    ],
)
def test_the_ways_of_naming_a_key_are_found(source, keys):
    assert list(keys_asked_for(source)) == keys


def test_every_command_but_start_is_described():
    commands = Features(FEATURES).commands.keys() - {"start"}
    assert missing(f"menu.{name}" for name in commands) == []


def test_the_menu_opens_with_everyday_commands():
    menu = [key for key in catalog("en") if key.startswith("menu.")]
    assert menu[:3] == ["menu.today", "menu.ledger", "menu.report"]


def test_every_field_of_a_card_is_named():
    fields = [each for source in SOURCES for each in re.findall(r'\bField\("(\w+)"(.*?)\)', source)]
    listed = [f"edit.field.{name}" for name, options in fields if "is_listed=False" not in options]
    typed = [f"edit.ask.{name}" for name, options in fields if "takes_any_words=True" in options]
    assert "edit.field.amount" in listed
    assert missing(listed + typed) == []


@pytest.mark.parametrize("kind", Features(FEATURES).changes.values())
def test_every_change_has_its_headlines(kind):
    # Any change may have to wait, since all do once the model has read outside text.
    keys = [
        f"card.{status}.{kind.headline}_{verb}"
        for status in ("pending", "saved")
        for verb in verbs_of(kind)
    ]
    assert missing(key for key in keys if not key.endswith(NEVER_SHOWN)) == []


def verbs_of(kind):
    source = inspect.getsource(kind.verb.fget)
    return [verb for verb in get_args(Verb) if f'"{verb}"' in source] or get_args(Verb)
