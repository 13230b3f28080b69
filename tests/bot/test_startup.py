import os
from unittest.mock import patch

import pytest

from bot.settings import StartError, read_settings
from db.errors import DatabaseSetupError


@pytest.fixture
def environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with patch.dict(os.environ, clear=True):
        yield os.environ


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_BOT_TOKEN", "my secret token"),
        ("TELEGRAM_API_URL", "api.telegram.org"),
        ("OPENAI_BASE_URL", "http://localhost:port/v1"),
        ("DATABASE_URL", "mysql://me:secret@host/db"),
        ("DAYBOOK_ALLOWED_USERS", "12,@ada"),
        ("DAYBOOK_SENDS_PER_SECOND", "-1"),
        ("DAYBOOK_QUICK", "maybe"),
        ("DAYBOOK_MONITOR_LISTEN", "localhost"),
        ("DAYBOOK_WEBHOOK_LISTEN", "0.0.0.0:99999"),
        ("DAYBOOK_WEBHOOK_SECRET", "tiny"),
        ("HTTPS_PROXY", "ftp://me:secret@host"),
    ],
)
def test_a_bad_setting_is_named_but_not_repeated(environment, name, value):
    environment[name] = value
    with pytest.raises(StartError, match=f"^{name} must") as raised:
        read_settings()
    assert value not in str(raised.value)


def test_a_dotenv_file_as_windows_saves_it(environment, tmp_path):
    lines = [
        '\ufeffTELEGRAM_BOT_TOKEN = "1:a"',
        "DAYBOOK_ALLOWED_USERS=7, 8，9,",
        "OPENAI_API_KEY=",
        "DAYBOOK_MODEL=from-the-file",
        "all_proxy=socks://127.0.0.1:1080",
    ]
    (tmp_path / ".env").write_text("\r\n".join(lines), encoding="utf-8")
    environment["DAYBOOK_MODEL"] = "from-the-environment"
    settings = read_settings()
    assert (settings.token, settings.allowed_users, settings.has_model) == ("1:a", [7, 8, 9], False)
    assert settings.model == "from-the-environment"
    assert environment["all_proxy"] == "socks5://127.0.0.1:1080"


async def test_a_rejected_token_stops_the_start_with_one_sentence(world):
    async with world.spawned(is_forked=True, TELEGRAM_BOT_TOKEN="1:wrong-secret") as daybook:
        assert await daybook.wait() == 1
    said = world.log.read_bytes()
    assert said == b"Telegram rejected TELEGRAM_BOT_TOKEN; copy the token from @BotFather again.\n"


async def test_a_database_that_is_not_there_stops_the_start(world):
    missing = world.environment["DATABASE_URL"].replace("/test_", "/missing_")
    with pytest.raises(DatabaseSetupError, match="check DATABASE_URL"):
        async with world.running(DATABASE_URL=missing):
            pass


async def test_a_webhook_left_behind_is_removed(world):
    world.telegram.webhook = {"url": "https://another.test/hook"}
    async with world.running():
        assert "What should I call you?" in (await world.newcomer().say("/start")).text
