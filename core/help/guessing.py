"""What a message may have been: a reminder, an expense, the name of one, or a note."""

import re
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from core.base.errors import Refusal
from core.base.money import Money
from core.base.text import bare, one_line
from core.cards.choosing import Option, offer
from core.dates.grammar.scanning import Piece, scan
from core.dates.grammar.templates import Weight, normal
from core.dates.phrases import read_appointment
from core.ledger import entries
from core.ledger.change import EntryChange
from core.ledger.filing import suggest_filing
from core.ledger.grammar.amounts import AmountReader, FoundAmount
from core.ledger.grammar.corrections import read_correction
from core.ledger.grammar.entries import TypedEntry, read_entries
from core.ledger.on_a_trip import usual_currency
from core.ledger.typed import take_entries
from core.memory.keeping import new_memory
from core.memory.known import known_memories
from core.reminders.change import ReminderChange
from core.reminders.setting import untimed
from core.turn.actions import action
from core.turn.following import Following
from core.turn.turn import Turn
from core.words.catalog import Words, capitalised
from core.words.language import written_in
from db.ledger.entries import Kind

_LONGEST_THING = 30
_MOST_WORDS_IN_A_THING = 3
_START_OF_A_WORD = re.compile(r"(?<![A-Za-z\d.,:/-])\S")


async def guess(turn: Turn) -> None:
    text, words = turn.incoming.text, turn.words
    reminder, drafts = _as_reminder(turn), await _as_entries(turn)
    if reminder and not drafts:
        turn.add(reminder, at_once=False)
    elif turn.incoming.is_typed and (thing := _as_thing_bought(turn, text)):
        key = "nearest.how_much_at" if thing.merchant else "nearest.how_much"
        turn.say(
            words(key, thing=capitalised(thing.merchant or "") or thing.note),
            subject=action("how_much", text),
        )
    else:
        options = [Option(words("nearest.as_reminder"), reminder)] if reminder else []
        options += [_labelled(words, draft) for draft in drafts]
        if any(map(str.isalpha, text)) or not options:
            note = new_memory(turn, text, await known_memories(turn))
            options.append(Option(words("nearest.as_note"), note))
        offer(turn, words("nearest.what_is_it" if drafts else "nearest.keep_it"), options)


async def answer_how_much(turn: Turn, named: str) -> bool:
    if not turn.state(Following).is_recent:
        return False
    said = read_correction(turn.incoming.text, turn.book.currency, turn.sent_at)
    thing = _as_thing_bought(turn, named)
    if said is None or said.amount is None or thing is None:
        return False
    typed = replace(
        thing,
        amounts=said.amount.values,
        currency=said.amount.currency or thing.currency,
        date=said.date or thing.date,
    )
    turn.language = written_in(named) or turn.language
    return await take_entries(turn, [typed])


def _as_reminder(turn: Turn) -> ReminderChange | None:
    with suppress(Refusal):
        if typed := read_appointment(turn.incoming.text, turn.sent_at):
            return ReminderChange(after=untimed(turn, typed.text)).timed(turn, typed.when)
    return None


def _as_thing_bought(turn: Turn, text: str) -> TypedEntry | None:
    """Words that lack only an amount to be an entry."""
    is_short = len(text) <= _LONGEST_THING and len(text.split()) <= _MOST_WORDS_IN_A_THING
    if not is_short or any(map(str.isdigit, text)):
        return None
    with suppress(Refusal):
        match read_entries(f"{bare(text)} 1", turn.book.currency, turn.sent_at):
            case [typed] if typed.shows_spending and typed.amounts == (Decimal(1),):
                return typed if typed.note or typed.merchant else None
    return None


async def _as_entries(turn: Turn) -> list[EntryChange]:
    """For a message with just one amount: an expense and, if it says nothing else, income."""
    text = turn.incoming.text
    match _amounts_in(turn, text):
        case [(start, found)]:
            note = one_line(f"{text[:start]} {text[found.end :]}").strip(" ,.:;，。")
        case _:
            return []
    category = (await suggest_filing(turn, note, None)).category
    currency = found.currency or usual_currency(turn)
    try:
        return [
            entries.draft(turn, found.values, currency, note=note, category=category, kind=kind)
            for kind in ([Kind.EXPENSE] if note else [Kind.EXPENSE, Kind.INCOME])
        ]
    except Refusal:  # too large, too precise or too wordy for an entry
        return []


def _amounts_in(turn: Turn, text: str) -> list[tuple[int, FoundAmount]]:
    """Those written in digits, each with where it starts. A time or a day is none."""
    reader, amounts, end = AmountReader(text, turn.book.currency), [], 0
    times = [range(piece.start, piece.end) for piece in scan(normal(text)) if _is_a_time(piece)]
    for start in (word.start() for word in _START_OF_A_WORD.finditer(text)):
        found = reader.at(start) if start >= end else None
        if found and any(map(str.isdigit, text[start : found.end])):
            amounts += [] if any(start in each for each in times) else [(start, found)]
            end = found.end
    return amounts


def _is_a_time(piece: Piece) -> bool:
    return piece.weight is not Weight.BARE


def _labelled(words: Words, draft: EntryChange) -> Option:
    money = words.money(Money(draft.row.amount, draft.row.currency))
    key = "nearest.as_income" if draft.row.kind is Kind.INCOME else "nearest.as_expense"
    return Option(words(key, money=money), draft)
