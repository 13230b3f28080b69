"""/reminders: what is coming, a page at a time."""

from core.actions import Id, Index, action
from core.changes import ReminderChange
from core.locales.words import capitalised
from core.paging import Page
from core.replies import Button, in_rows
from core.text import shorten
from core.turn import Turn
from db import reminders


async def show_reminders(turn: Turn, page_number: Index = 0) -> None:
    words, page = turn.words, Page(page_number)
    fetched = await reminders.upcoming(
        turn.pool, turn.user_id, limit=page.limit, offset=page.offset
    )
    lines, buttons = [words("reminder.title" if fetched else "reminder.none")], []
    for number, stored in page.numbered(fetched):
        when = capitalised(words.moment(stored.row.due_at, turn.now))
        lines.append(f"{number}. {shorten(stored.row.text, 80)}\n    {when}")
        label = words("button.delete_number", number=number)
        buttons.append(Button(label=label, action=action("delete_reminder", stored.id)))
    turn.show("\n".join(lines), in_rows(buttons) + page.buttons(words, fetched, "reminders"))


async def delete_from_list(turn: Turn, reminder_id: Id) -> None:
    if change := await turn.open_row(ReminderChange, reminder_id):
        turn.add(change.leading_to(None))
    else:
        turn.notify(turn.words("tap.gone"))
