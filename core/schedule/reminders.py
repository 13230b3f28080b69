"""Setting and moving reminders. Typed messages, buttons and the agent's tools all come here."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from core.changes import ReminderChange
from core.errors import Refusal
from core.schedule.recurrence import checked_rule, steps_in_elapsed_time
from core.schedule.timing import firings_after, follows_the_wall_clock
from core.schedule.when import When, clock_readings, read_when
from core.text import clean
from core.turn import Turn
from db import reminders
from db.reminders import Reminder, Repeat

LONGEST_TEXT = 2000
_FURTHEST_AHEAD = timedelta(days=100 * 366)


def untimed(turn: Turn, text: str) -> Reminder:
    """A new reminder, for `timed` to finish."""
    return Reminder(checked_text(text), turn.sent_at.astimezone(UTC), turn.language)


def timed(turn: Turn, change: ReminderChange, when: When | None) -> ReminderChange:
    """Give a change its time. One that is missing or past is left for the user to be asked."""
    if when is None:
        return change.model_copy(update={"time_problem": "missing"})
    reminder = _at(turn, change.row, when)
    other = _at(turn, change.row, when.other) if when.other else None
    is_past = reminder.due_at < turn.sent_at
    return change.model_copy(
        update={
            "after": reminder,
            "other_reading": other if other and other.due_at >= turn.sent_at else None,
            "time_problem": "past" if is_past else None,
        }
    )


def moved(turn: Turn, change: ReminderChange, typed: str) -> ReminderChange:
    """To a time that the user typed. A series goes on repeating unless they name a new repeat."""
    when, repeat = read_time(turn, typed), change.row.repeat
    if repeat and not when.rule:
        keeps_its_days = bool(clock_readings(typed)) and follows_the_wall_clock(change.row)
        when = repeating(when, repeat.rule, on_day_of=repeat.wall_start if keeps_its_days else None)
    return in_the_future(timed(turn, change, when))


def repeating(when: When, rule: str, on_day_of: datetime | None = None) -> When:
    start = when.at
    if on_day_of:
        start = datetime.combine(on_day_of.date(), start.time(), start.tzinfo)
    other = repeating(when.other, rule, on_day_of) if when.other else None
    return When(start, checked_rule(rule, start), other)


def read_time(turn: Turn, typed: str) -> When:
    when = read_when(typed, turn.sent_at)
    if when is None:
        raise Refusal("reminder.unreadable_time")
    return when


def in_the_future(change: ReminderChange) -> ReminderChange:
    """For where a time was just asked for, so that asking again would be no help."""
    if change.time_problem:
        raise Refusal("reminder.in_the_past")
    return change


def checked_text(typed: str) -> str:
    text = clean(typed)
    if not text:
        raise Refusal("reminder.no_text")
    if len(text) > LONGEST_TEXT:
        raise Refusal("reminder.text_too_long", most=LONGEST_TEXT)
    return text


async def follow_to_new_zone(turn: Turn) -> str:
    """Keep each series at its clock time in the profile's new zone. Returns what to say of it."""
    live = await reminders.live(turn.pool, turn.user_id)
    timezone, staying, moving = turn.profile.timezone, 0, 0
    for scheduled in live:
        reminder, repeat = scheduled.reminder, scheduled.reminder.repeat
        if repeat is None or not follows_the_wall_clock(reminder):
            staying += 1
        elif repeat.timezone != timezone:
            moving += 1
            after = replace(reminder, repeat=replace(repeat, timezone=timezone))
            turn.add(ReminderChange(id=scheduled.id, before=reminder, after=after))
    counts = {"reminder.moving": moving, "reminder.staying": staying}
    return "\n".join(turn.words.count(key, count) for key, count in counts.items() if count)


def _at(turn: Turn, reminder: Reminder, when: When) -> Reminder:
    if when.at > turn.sent_at + _FURTHEST_AHEAD:
        raise Refusal("reminder.too_far")
    once = replace(reminder, due_at=when.at.astimezone(UTC), repeat=None)
    if when.rule is None:
        return once
    if reminder.bill and steps_in_elapsed_time(when.rule):
        raise Refusal("reminder.bill_too_often")
    wall_start = when.at.replace(tzinfo=None, fold=0)
    series = replace(once, repeat=Repeat(when.rule, turn.profile.timezone, wall_start))
    first = next(firings_after(series, turn.sent_at), None)
    if first is None:
        raise Refusal("repeat.never")
    return replace(series, due_at=first)
