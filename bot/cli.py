"""The `daybook` command."""

import argparse
import asyncio
import logging
import os
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from importlib.metadata import version

import uvloop

from bot.logs import redacted, set_up_logging
from bot.settings import Settings, StartError, read_settings
from db.errors import DATABASE_GONE, DatabaseSetupError


def main() -> None:
    command = _parser().parse_args().command
    try:
        settings = read_settings()
    except StartError as error:
        sys.exit(str(error))
    try:
        _start(command or ("run" if settings.token else "chat"), settings)
    except (StartError, DatabaseSetupError) as error:
        sys.exit(redacted(str(error), settings.secrets))
    except DATABASE_GONE:
        sys.exit("The connection to Postgres was lost; start Daybook again.")
    except BrokenPipeError:  # whoever was reading has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except Exception:
        # Through the log, which hides secrets. Python's own traceback would not.
        logging.getLogger(__name__).exception("Daybook stopped on an unexpected error")
        sys.exit(1)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="daybook",
        description="An assistant for your money and reminders.",
        epilog="With no command: `run` if TELEGRAM_BOT_TOKEN is set, and `chat` otherwise.",
    )
    parser.add_argument("--version", action="version", version=version("daybook-bot"))
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("run", help="run the Telegram bot")
    commands.add_parser("chat", help="chat in this terminal")
    return parser


def _start(command: str, settings: Settings) -> None:
    # Imported late, so that --help and a bad setting are answered at once.
    if command == "run":
        from bot.telegram.service import run_bot as run

        set_up_logging(settings.log_level or "INFO", settings.secrets)
    else:
        from bot.terminal.chat import run_chat as run

        set_up_logging(settings.log_level or "WARNING", settings.secrets)
    uvloop.run(_until_signalled(run(settings)))


async def _until_signalled(work: Coroutine[None, None, None]) -> None:
    task = asyncio.create_task(work)
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(stop, task.cancel)
    with suppress(asyncio.CancelledError):
        await task
