"""Every tool that the agent holds. To add one, write a typed function and list it here."""

from core.agent.tools import budgets, clock, ledger, pictures, questions, schedule
from core.agent.tools.adapter import ToolFunction

TOOLS: tuple[ToolFunction, ...] = (
    clock.now_time,
    pictures.analyze_image,
    pictures.analyze_receipt,
    ledger.ledger_insert,
    ledger.ledger_update,
    ledger.ledger_delete,
    questions.ledger_get_latest,
    questions.ledger_list_recent,
    questions.ledger_list,
    questions.ledger_summary,
    questions.ledger_text2sql,
    budgets.budget_set,
    schedule.schedule_insert,
    schedule.schedule_update,
    schedule.schedule_delete,
    schedule.schedule_get_latest,
    schedule.schedule_list_recent,
    schedule.schedule_list,
)
