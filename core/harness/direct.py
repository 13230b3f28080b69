"""The node for commands, and for input that code understands in full."""

from langgraph.types import Command

from core.harness.routes import COMMANDS
from core.harness.state import Next, State
from core.help import say_not_understood, show_help
from core.ledger.receipts.drafting import take_picture
from core.ledger.typed import take_entries
from core.proposals.rewriting import is_unchanged
from core.proposals.settling import show_pending
from core.requests import NO, YES
from core.schedule.typed import take_reminder
from core.text import bare
from core.turn import Turn


async def direct(state: State) -> Next:
    turn = state["turn"]
    turn.has_outside_text = turn.incoming.is_forwarded
    if await _take(turn):
        return Command(goto="record")
    if turn.services.agent:
        return Command(goto="agent")
    if turn.incoming.is_edit:
        turn.say(turn.words("message.edit_not_understood"))
    elif bare(turn.incoming.text) in YES | NO:
        await show_pending(turn)
    else:
        say_not_understood(turn)
    return Command(goto="record")


async def _take(turn: Turn) -> bool:
    incoming = turn.incoming
    if incoming.is_edit and (not incoming.text or await is_unchanged(turn)):
        return True
    if incoming.command:
        await _run_command(turn, incoming.command)
    elif incoming.attachment:
        return await take_picture(turn, incoming.attachment)
    elif not incoming.text:
        turn.say(turn.words("message.unsupported"))
    elif turn.services.agent and not turn.services.quick:
        return False
    else:
        return await take_reminder(turn) or await take_entries(turn)
    return True


async def _run_command(turn: Turn, name: str) -> None:
    if name == "start":
        await show_help(turn)
    elif name in COMMANDS:
        await COMMANDS[name](turn)
    else:
        turn.say(turn.words("message.unknown_command"))
