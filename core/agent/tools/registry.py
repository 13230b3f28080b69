"""Every tool. To add one, write a typed function and list it here."""

from core.agent.tools import (
    briefing,
    budgets,
    clock,
    conversations,
    flows,
    ledger,
    mcp,
    memory,
    outside,
    pictures,
    profile,
    questions,
    schedule,
    trips,
)
from core.agent.tools.tool import Tool, Toolbox


def build_toolbox(*, with_flows: bool, with_mcp: bool) -> Toolbox:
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
        Tool(questions.ledger_review, ends_turn=True),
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
        Tool(trips.search_hotels),
        Tool(trips.trip_plan, ends_turn=True),
        Tool(briefing.day_agenda, suits_routines=True, is_for_flows_only=True),
        Tool(briefing.budgets_left, suits_routines=True, is_for_flows_only=True),
        Tool(briefing.spending_digest, suits_routines=True, is_for_flows_only=True),
        Tool(briefing.show_text, echoes=True, suits_routines=True, is_for_flows_only=True),
    ]
    if with_flows:
        tools += [
            Tool(flows.flow_reference),
            Tool(flows.flow_check),
            Tool(flows.flow_run, writes=True, echoes=True),
            Tool(flows.routine_save, writes=True),
        ]
    if with_mcp:
        tools += [Tool(mcp.mcp_list_tools), Tool(mcp.mcp_call_tool, writes=True)]
    return {tool.name: tool for tool in tools}
