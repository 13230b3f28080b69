"""What the graph's nodes share."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from core.turn.feature import Audiences
from core.turn.services import Services

if TYPE_CHECKING:  # a bot with no model never loads its libraries
    from core.agent.agent import Agent

# Where a node sends its turn: to another node, or, with "record", out of the graph.
Next = Literal["group", "listen", "unlock", "onboarding", "pending", "direct", "agent", "record"]


@dataclass(frozen=True)
class Parts:
    """What is the same for every message."""

    services: Services
    audiences: Audiences
    agent: "Agent | None" = None
