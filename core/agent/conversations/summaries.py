"""Running summaries, made after the reply has left. One that is lost is made after the next."""

import asyncio
import contextvars
import logging
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from core.agent.conversations.outside import without_outside_text
from core.agent.tracing.usage import count_usage
from core.base.errors import Unavailable
from core.base.trace import Trace
from db.assistant import conversations
from db.assistant.conversations import Exchange
from db.pool import Pool
from db.scope import PersonId

if TYPE_CHECKING:
    from core.outside.models.asking import Model

log = logging.getLogger(__name__)

_MOST_AT_ONCE = 16  # exchanges, so that even a small context holds them
_LONGEST_PART = 400
_LONGEST_SUMMARY = 1200
_TASK = (
    "Summarise this chat between a user and their assistant in under 120 words, in the user's "
    "language. Fold in the earlier summary. Keep topics, decisions and open questions. Write only "
    "the summary."
)


class Summaries:
    def __init__(self, pool: Pool, model: "Model") -> None:
        self._pool = pool
        self._model = model
        self._under_way: dict[PersonId, asyncio.Task[None]] = {}

    def bring_up_to_date_soon(self, user_id: PersonId, day: date) -> None:
        if user_id not in self._under_way:
            work = self._bring_up_to_date(user_id, day)
            # A fresh context, or it would count as a part of the finished turn's graph.
            self._under_way[user_id] = asyncio.create_task(work, context=contextvars.Context())

    async def close(self) -> None:
        tasks = list(self._under_way.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _bring_up_to_date(self, user_id: PersonId, day: date) -> None:
        trace = Trace()
        try:
            await self._summarise(user_id, trace)
            await count_usage(self._pool, user_id, day, trace, turns=0)
        except Unavailable as failure:
            log.warning("No summary was made: %s", failure.key)
        except Exception:
            log.exception("No summary was made")
        finally:
            del self._under_way[user_id]

    async def _summarise(self, user_id: PersonId, trace: Trace) -> None:
        current = await conversations.current(self._pool, user_id, _MOST_AT_ONCE)
        if current is None:
            return
        fresh = [each for each in current.latest if each.id > current.summarised_up_to]
        if not fresh:
            return
        lines = [f"Earlier summary: {current.summary}"]
        lines += [transcript(without_outside_text(each.row)) for each in fresh]
        summary = await self._model.compose(trace, _TASK, "\n".join(lines))
        revised = replace(
            current,
            summary=summary[:_LONGEST_SUMMARY] or current.summary,
            summarised_up_to=fresh[-1].id,
        )
        await conversations.save_summary(self._pool, user_id, revised)


def transcript(exchange: Exchange) -> str:
    parts = {"User": exchange.said, "Assistant": exchange.answered, "App": exchange.shown}
    return "\n".join(f"{who}: {text[:_LONGEST_PART]}" for who, text in parts.items() if text)
