"""Turning a typed message into a reminder, with no model."""

from core.schedule import reminders
from core.schedule.phrases import read_reminder
from core.turn import Turn


def take_reminder(turn: Turn) -> bool:
    """False if the grammar does not account for the whole message."""
    typed = read_reminder(turn.incoming.text, turn.sent_at)
    if typed is None or typed.when is None:
        return False
    reminders.set_reminder(turn, typed.text, typed.when.at)
    return True
