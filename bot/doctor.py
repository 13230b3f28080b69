"""`daybook doctor`: try each thing that Daybook needs, and say how to mend what fails."""

import io
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from dataclasses import dataclass

import httpx
from PIL import Image, ImageDraw, ImageFont
from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot.database import open_database
from bot.settings import Settings, StartError
from bot.telegram.application import REJECTED_TOKEN
from bot.telegram.connections import Connections
from bot.wiring import open_mcp_servers, search_for
from core.base.errors import Refusal, Unavailable
from core.outside.ocr.reader import Ocr
from db.errors import DatabaseSetupError
from db.ledger.free_queries import is_confined
from db.migrate import applied_migrations, known_migrations

_SEARCH_MENDS = {
    "search.wrong_key": "refused the key or password; copy it again.",
    "search.no_credit": "says that the quota is spent; add credit there.",
    "search.busy": "takes no more searches for now; check your plan, or SearXNG's server.limiter.",
    "search.no_json": "refuses to answer in JSON; add json to search.formats in its settings.yml.",
    "search.no_engines": "got no answer from its engines; its own /stats page says why.",
    "search.down": "does not answer; check its address and the network, or set HTTPS_PROXY.",
}


@dataclass(frozen=True)
class Finding:
    subject: str
    is_well: bool
    text: str

    def __str__(self) -> str:
        return f"{'ok  ' if self.is_well else 'FAIL'} {self.subject}: {self.text}"


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    """Each check returns what it found, or raises with how to mend it."""
    checks = {"Telegram": _telegram, "Database": _database, "OCR": _ocr, "Model": _model}
    if settings.has_search:
        checks["Search"] = try_a_search
    if settings.mcp_config:
        checks["MCP"] = _mcp
    for subject, check in checks.items():
        try:
            yield Finding(subject, True, await check(settings))
        except (StartError, DatabaseSetupError) as problem:
            yield Finding(subject, False, str(problem))


async def _telegram(settings: Settings) -> str:
    if settings.token is None:
        return "no token, so only `daybook chat` works. For Telegram, set TELEGRAM_BOT_TOKEN."
    url, connections = f"{settings.telegram_url}/bot", Connections()
    bot = Bot(settings.token, url, request=connections, get_updates_request=connections)
    try:
        await bot.initialize()
        hook = await bot.get_webhook_info() if settings.webhook_url else None
    except InvalidToken:
        raise StartError(REJECTED_TOKEN) from None
    except TelegramError as error:
        raise StartError(
            f"not reached ({error}); check the network, or set HTTPS_PROXY."
        ) from error
    finally:
        await bot.shutdown()
    if hook and hook.pending_update_count and hook.last_error_message:
        raise StartError(
            f"it cannot reach the webhook ({hook.last_error_message}); check DAYBOOK_WEBHOOK_URL."
        )
    return f"the token is @{bot.username}'s."


async def _database(settings: Settings) -> str:
    async with open_database(settings) as database:
        where = "the private cluster" if database.cluster else "DATABASE_URL"
        if known_migrations().keys() - await applied_migrations(database.pool):
            return f"{where} opens. Its tables will be brought up to date at the next start."
        if not await is_confined(database.pool):
            raise StartError(
                "the guard on the model's SQL has lost its owner, so such queries fail; "
                "`daybook backup` and `daybook restore --replace` rebuild it."
            )
    return f"{where} opens, and is up to date."


async def _ocr(_settings: Settings) -> str:
    picture, content, ocr = Image.new("RGB", (400, 200), "white"), io.BytesIO(), Ocr()
    ImageDraw.Draw(picture).text((40, 80), "TOTAL 23.40", "black", ImageFont.load_default(36))
    picture.save(content, "PNG")
    try:
        is_read = "23.40" in (await ocr.read(content.getvalue())).model_dump_json()
    except (Unavailable, Refusal):
        is_read = False
    finally:
        await ocr.close()
    if not is_read:
        raise StartError(
            "a test picture was not read; it needs 1 GB of free memory, and `make install` mends "
            "its libraries."
        )
    return "a test picture was read."


async def _model(settings: Settings) -> str:
    if not settings.has_model:
        return "none is set, which is fine. For one, set OPENAI_API_KEY or OPENAI_BASE_URL."
    from bot.model_trial import try_a_conversation  # with no model, its libraries are not needed

    return await try_a_conversation(settings)


async def try_a_search(settings: Settings) -> str:
    async with httpx.AsyncClient() as client:
        if (search := search_for(settings, client)) is None:
            return "none is set, which is fine."
        try:
            found = await search.find("Lisbon museums")
        except Unavailable as failure:
            raise StartError(f"{search.name} {_SEARCH_MENDS[failure.key]}") from failure
    if not found:
        raise StartError(f"{search.name} found nothing for a common query; check its settings.")
    return f"{search.name} found {len(found)} pages."


async def _mcp(settings: Settings) -> str:
    async with AsyncExitStack() as stack:
        servers, counts = open_mcp_servers(settings, stack), []
        for name, server in servers.by_name.items() if servers else ():
            try:
                counts.append(f"{name} has {len(await server.tools())} tools")
            except Unavailable as failure:
                raise StartError(
                    f"{name} does not answer; check its command or url in DAYBOOK_MCP_CONFIG."
                ) from failure
    return f"{', '.join(counts) or 'no server is enabled'}."
