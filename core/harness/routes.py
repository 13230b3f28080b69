"""Which function answers each command, button and question."""

from collections.abc import Awaitable, Callable

from core import access
from core.actions import Router
from core.export import export
from core.harness.failure import try_again
from core.help import show_help
from core.ledger.listing import show_ledger
from core.profile import settings
from core.proposals import answers, editing, settling
from core.schedule import listing as reminders
from core.turn import Turn

# In the order of Telegram's menu.
COMMANDS: dict[str, Callable[[Turn], Awaitable[None]]] = {
    "ledger": show_ledger,
    "reminders": reminders.show_reminders,
    "pending": settling.show_pending,
    "undo": settling.undo_last,
    "settings": settings.show_settings,
    "export": export,
    "help": show_help,
    "invite": access.invite,
    "users": access.show_users,
}

TAPS: Router[None] = Router(
    {
        "confirm": settling.confirm,
        "cancel": settling.cancel,
        "undo": settling.undo,
        "edit": editing.show_rows,
        "row": editing.show_fields,
        "field": editing.open_field,
        "set": editing.choose,
        "drop": editing.drop_row,
        "pick": editing.pick_amount,
        "back": editing.show_card,
        "ledger": show_ledger,
        "reminders": reminders.show_reminders,
        "delete_reminder": reminders.delete_from_list,
        "setting": settings.open_question,
        "profile": settings.choose,
        "language": settings.choose_language,
        "users": access.show_users,
        "remove_user": access.remove_user,
        "retry": try_again,
    }
)

ANSWERS: Router[bool] = Router(
    {
        "card": answers.answer_card,
        "field": answers.answer_field,
        "setting": settings.answer_question,
    }
)
