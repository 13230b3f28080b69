"""Every tool. To add one, write a typed function and list it here."""

from core.agent.tools import budgets, clock, ledger, pictures, questions, schedule
from core.agent.tools.tool import Tool, Toolbox


def build_toolbox() -> Toolbox:
    tools = [
        Tool(clock.now_time),
        Tool(pictures.analyze_image),
        Tool(pictures.analyze_receipt),
        Tool(ledger.ledger_insert, writes=True),
        Tool(ledger.ledger_update, writes=True),
        Tool(ledger.ledger_delete, writes=True),
        Tool(questions.ledger_get_latest),
        Tool(questions.ledger_list_recent),
        Tool(questions.ledger_list),
        Tool(questions.ledger_summary),
        Tool(questions.ledger_text2sql),
        Tool(budgets.budget_set, writes=True),
        Tool(schedule.schedule_insert, writes=True),
        Tool(schedule.schedule_update, writes=True),
        Tool(schedule.schedule_delete, writes=True),
        Tool(schedule.schedule_get_latest),
        Tool(schedule.schedule_list_recent),
        Tool(schedule.schedule_list),
    ]
    return {tool.name: tool for tool in tools}
