"""Every tool. To add one, write a typed function and list it here."""

from core.agent.tools import (
    budgets,
    clock,
    conversations,
    ledger,
    mcp,
    memory,
    outside,
    pictures,
    profile,
    questions,
    schedule,
)
from core.agent.tools.tool import Tool, Toolbox


def build_toolbox(*, with_mcp: bool) -> Toolbox:
    tools = [
        Tool(clock.now_time, suits_routines=True),
        Tool(pictures.analyze_image, echoes=True),
        Tool(pictures.analyze_receipt),
        Tool(ledger.ledger_insert, writes=True),
        Tool(ledger.ledger_update, writes=True),
        Tool(ledger.ledger_delete, writes=True),
        Tool(questions.ledger_get_latest, suits_routines=True),
        Tool(questions.ledger_list_recent, suits_routines=True),
        Tool(questions.ledger_list, suits_routines=True),
        Tool(questions.ledger_summary),
        Tool(questions.ledger_text2sql, echoes=True),
        Tool(budgets.budget_set, writes=True),
        Tool(schedule.schedule_insert, writes=True),
        Tool(schedule.schedule_update, writes=True),
        Tool(schedule.schedule_delete, writes=True),
        Tool(schedule.schedule_get_latest, suits_routines=True),
        Tool(schedule.schedule_list_recent, suits_routines=True),
        Tool(schedule.schedule_list, suits_routines=True),
        Tool(memory.memory_list),
        Tool(memory.memory_save, writes=True),
        Tool(memory.memory_append, writes=True),
        Tool(memory.memory_delete, writes=True),
        Tool(conversations.conversation_current),
        Tool(conversations.conversation_list),
        Tool(profile.query_user_profile),
        Tool(profile.update_user_profile, writes=True),
        Tool(outside.maps_weather, suits_routines=True),
        Tool(outside.fetch_url),
    ]
    if with_mcp:
        tools += [Tool(mcp.mcp_list_tools), Tool(mcp.mcp_call_tool, writes=True)]
    return {tool.name: tool for tool in tools}
