"""What the agent is told about the user and the conversation, besides the message itself."""

from dataclasses import dataclass

from core.agent.conversations.exchanges import Answered
from core.agent.conversations.outside import age_in_sight, without_outside_text
from core.agent.conversations.window import MOST_EXCHANGES, needs_summary, window_of
from core.agent.moves import calls_in
from core.agent.on_demand import keep_on_offer
from core.outside.addresses import addresses_in
from core.turn.feature import Features
from core.turn.tool import ToolCalls
from core.turn.turn import Turn
from db.assistant import conversations
from db.assistant.conversations import Exchange


@dataclass(frozen=True)
class Background:
    summary: str
    exchanges: list[Exchange]
    facts: list[str]  # from the features


async def gather_background(turn: Turn) -> Background:
    current = None
    if not turn.incoming.is_in_a_group:
        current = await conversations.current(turn.pool, turn.user_id, MOST_EXCHANGES)
    latest = [stored.row for stored in current.latest] if current else []
    window = _recalled(turn, window_of(latest))
    background = Background(
        summary=current.summary if current else "",
        exchanges=window,
        facts=[await tell(turn) for tell in Features.of(turn).context],
    )
    turn.state(Answered).wants_summary = current is not None and needs_summary(current)
    said = [turn.incoming.text, *(exchange.said for exchange in background.exchanges)]
    turn.state(ToolCalls).addresses |= addresses_in("\n".join(said))
    return background


def _recalled(turn: Turn, window: list[Exchange]) -> list[Exchange]:
    """As the model is to see them. The tools that it loaded in them stay on offer."""
    age = age_in_sight(window)
    if age is None:
        window = list(map(without_outside_text, window))
    elif not turn.has_outside_text:
        turn.has_outside_text, turn.state(Answered).outside_text_age = True, age
    keep_on_offer(turn, [call for exchange in window for call in calls_in(exchange.moves)])
    return window
