"""Everything outside a turn that it may use. The process builds these once and passes them in."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from core.ledger.rates import Rates
from core.ledger.receipts.ocr import Ocr
from db.pool import Pool

if TYPE_CHECKING:
    from core.agent.agent import Agent
    from core.agent.tools.tool import Toolbox
    from core.agent.vision import Vision


@dataclass(frozen=True)
class Services:
    pool: Pool
    clock: Callable[[], datetime]
    ocr: Ocr
    rates: Rates
    tools: "Toolbox"
    agent: "Agent | None"
    vision: "Vision | None"
    # Whether the grammars may take free text while there is an agent to take it instead.
    quick: bool
