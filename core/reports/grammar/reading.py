"""Telling a question about the ledger from an entry, and from all other talk."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from core.base.text import HAN, one_line
from core.reports.grammar import chinese
from core.reports.grammar.cues import Cue
from core.reports.grammar.measures import GROUPINGS, measure_of, query_of
from core.reports.grammar.members import Whose, whose_entries
from core.reports.grammar.pieces import Cutter, Piece, Setting, cues_in
from core.reports.grammar.slots import Slots, fill
from core.reports.grammar.words import Word, words_of
from core.reports.query import Measure, Query

LONGEST_QUESTION = 200
MOST_TERMS = 6

_MOST_UNKNOWN_WORDS = 4
_ASKING = (Cue.ASKS, Cue.SHOWS, Cue.QUESTION_MARK)
_VERBS = (Cue.SPENDS, Cue.EARNS)
_FIGURES = (Cue.SPENDING, Cue.INCOME, Cue.REFUNDS, Cue.TRANSFERS, Cue.TOTAL, Cue.NET, Cue.BUDGET)
_VIEWS = (Cue.ROWS, Cue.REPORT, Cue.CHART, Cue.BREAKDOWN, Cue.COMPARES, Cue.AVERAGE, Cue.LARGEST)
_BOUNDS = (Cue.ABOVE, Cue.AT_LEAST, Cue.BELOW, Cue.AT_MOST, Cue.OR_MORE, Cue.OR_LESS)
_OPENERS = frozenset(
    [*_ASKING, *_FIGURES, *_VIEWS, *_BOUNDS, Cue.SMALLEST, Cue.LAST, Cue.CONTINUES]
)


@dataclass(frozen=True)
class Question:
    query: Query
    # If not, it is about money only if the ledger has what it names: "when was my last haircut".
    is_surely_about_money: bool


def read_question(text: str, setting: Setting) -> Question | None:
    if len(text) > LONGEST_QUESTION:
        return None
    whose = whose_entries(_tidied(text), setting)
    words = words_of(whose.text)
    if _is_plainly_an_entry(words):
        return None
    pieces: list[Piece] = []
    for piece in Cutter(whose.text, words, setting).pieces():
        if piece.has(Cue.OTHER_TALK):
            return None
        pieces.append(piece)
    slots = _filled(whose, pieces)
    if not _is_answerable(slots, setting) or _may_be_an_entry(slots, pieces):
        return None
    is_sure = _is_surely_about_money(slots) or _shows_days_gone(slots, setting)
    if not is_sure and not _may_be_about_money(slots):
        return None
    return Question(query_of(slots, setting, Measure.TOTAL), is_sure)


def read_search(text: str, setting: Setting, usual: Measure) -> Query:
    """What follows a command. Whatever cannot be read as slots is looked for as it stands."""
    slots = _slots(text, setting)
    says_nothing = query_of(slots, setting, usual) == Query(measure=usual) if _fits(slots) else True
    if slots.has(Cue.OTHER_TALK) or (says_nothing and not slots.has(*_VIEWS)) or not _fits(slots):
        return Query(measure=usual, about=((one_line(text),),) if text.strip() else ())
    return query_of(slots, setting, usual)


def read_fragment(text: str, setting: Setting) -> Slots | None:
    """Words that make sense only after a question: "and last month?", 咖啡呢."""
    if len(text) > LONGEST_QUESTION or _is_plainly_an_entry(words_of(text)):
        return None
    slots = _slots(text, setting)
    is_sound = _is_answerable(slots, setting) and not slots.loose_numbers
    return slots if is_sound and _is_a_fragment(text, slots) else None


def continued(earlier: Query, slots: Slots, setting: Setting) -> Question | None:
    """The earlier question, with the slots that a fragment fills anew."""
    said = query_of(slots, setting, earlier.measure)
    base = earlier.measuring(said.measure) if measure_of(slots) else earlier
    changes = {name: value for name, value in said if value and name != "measure"}
    if said.measure is Measure.COMPARISON and earlier.measure is not Measure.COMPARISON:
        if len(slots.periods) == 1 and slots.periods != [earlier.period]:
            changes |= {"period": earlier.period, "against": slots.periods[0]}
    elif said.period and not said.against:
        changes["against"] = None
    if said.kinds and said.kinds != earlier.kinds:
        changes = {"about": (), "without": (), **changes}
    elif said.about:
        changes = {"kinds": (), **changes} if "salary" in earlier.terms else changes
    if said.without:
        changes["without"] = (*earlier.without, *said.without)[-MOST_TERMS:]
    query = base.but(**changes)
    return Question(query, not slots.about) if query != earlier else None


def _is_plainly_an_entry(words: Sequence[Word]) -> bool:
    """Most entries are seen off by this, before any date is read."""
    numbers = [word.key for word in words if word.key[0].isdecimal()]
    if not numbers or not cues_in(words).isdisjoint(_OPENERS):
        return False
    return words[-1].key == numbers[-1] or not {"月", "年", "days", "months"} & {
        w.key for w in words
    }


def _tidied(text: str) -> str:
    return re.sub(chinese.SPLIT_VERB, r"\2\1\3", one_line(text))


def _slots(text: str, setting: Setting) -> Slots:
    whose = whose_entries(_tidied(text), setting)
    return _filled(whose, list(Cutter(whose.text, words_of(whose.text), setting).pieces()))


def _filled(whose: Whose, pieces: Sequence[Piece]) -> Slots:
    """Several members are each given their own figure."""
    slots = fill(whose.text, pieces)
    slots.members = whose.members
    if whose.members[1:] and not slots.has(Cue.ROWS):
        slots.cues.add(Cue.BY_MEMBER)
    return slots


def _fits(slots: Slots) -> bool:
    """Whether one query can hold all of it."""
    terms = sum(map(len, slots.about)) + len(slots.without)
    numbers = len(slots.loose_numbers) + bool(slots.amounts)
    return terms <= MOST_TERMS and numbers <= 1 and len(slots.periods) <= 2


def _is_answerable(slots: Slots, setting: Setting) -> bool:
    names = " ".join(term for group in slots.about for term in group)
    unknown = len(HAN.findall(names)) // 3 + len(HAN.sub("", names).split())
    is_too_wordy = unknown - sum(len(group) - 1 for group in slots.about) > _MOST_UNKNOWN_WORDS
    is_ahead = any(period.first > setting.today for period in slots.periods)
    return _fits(slots) and not (slots.has(Cue.OTHER_TALK) or is_too_wordy or is_ahead)


def _may_be_an_entry(slots: Slots, pieces: Sequence[Piece]) -> bool:
    """It has a number that could be what was paid, and no clear sign of looking that up."""
    if slots.loose_numbers:
        return slots.has(Cue.BUDGET, Cue.COUNT) or not _looks_up_an_amount(slots, pieces)
    if slots.has(Cue.ASKS):
        return False
    if slots.limit and not slots.has(Cue.ROWS, Cue.SPENDING, Cue.MONEY, Cue.SHOWS, *GROUPINGS):
        return not any(piece.has(Cue.LAST, Cue.RECENT) for piece in pieces[:1])  # "top 20"
    return any(_may_end_in_an_amount(slots, pieces, place) for place in range(len(pieces)))


def _looks_up_an_amount(slots: Slots, pieces: Sequence[Piece]) -> bool:
    if not slots.has(Cue.ASKS, Cue.SHOWS):
        return False
    if slots.loose_numbers[0].has(Cue.THAT_ONE):
        return slots.has(Cue.WHAT, Cue.WHEN, Cue.WHERE, Cue.ROWS, Cue.WHETHER)
    opening = next(piece for piece in pieces if piece.cues != {Cue.FILLER})
    if opening.has(Cue.SHOWS):
        return slots.has(Cue.ROWS)
    return opening.has(Cue.ASKS) and (slots.has(*_VERBS, Cue.ROWS, Cue.MONEY) or not slots.about)


def _may_end_in_an_amount(slots: Slots, pieces: Sequence[Piece], place: int) -> bool:
    """The period of "salary 2020" or "lunch total dec 12" may have swallowed what was paid."""
    piece = pieces[place]
    if piece.period is None or not piece.text[-1].isdecimal():
        return False
    is_introduced = place > 0 and pieces[place - 1].text.lower() in ("in", "for", "on", "during")
    is_told = bool(slots.about) or slots.has(Cue.SALARY)
    if is_introduced:
        return is_told and not slots.has(Cue.SPENDING, Cue.TOTAL, Cue.ROWS, Cue.QUESTION_MARK)
    if piece.text.isdecimal():
        return is_told or (place > 0 and not slots.has(Cue.REPORT) and not _names_spending(pieces))
    return is_told and not slots.has(Cue.SPENDING)


def _names_spending(pieces: Sequence[Piece]) -> bool:
    return any(piece.text.lower() in ("spending", "expenses") for piece in pieces)


def _is_surely_about_money(slots: Slots) -> bool:
    has, has_time = slots.has, bool(slots.periods)
    if has(Cue.ASKS):
        if has(*_VERBS, *_FIGURES):
            return True
        if has(Cue.ROWS, Cue.MONEY, Cue.LEFT) and not slots.about:
            return has(Cue.MONEY, Cue.HOW_MUCH) or _names_rows(slots)
        if has(Cue.HOW_MUCH, Cue.MARKED) and has_time:
            return True
    if slots.about or has(Cue.SALARY):
        # With no question word, "car expenses" is one, but "bought a car" is not.
        is_figure = has(Cue.SPENDING, Cue.BUDGET) and not has(Cue.SPENDS)
        return is_figure and (has_time or has(*_ASKING)) and not has(Cue.BUDGET)
    if has(*_VERBS) and not has(*_FIGURES, *_VIEWS, Cue.MOST):
        return has_time and not slots.amounts and (has(*_ASKING) or not has(Cue.GETS))
    if has(Cue.REFUNDS, Cue.TRANSFERS, Cue.INCOME) and not has(*_VIEWS, Cue.TOTAL, Cue.SPENDING):
        return has_time or has(*_ASKING, Cue.RECENT, Cue.LAST)
    if has(*_FIGURES):
        return True
    if has(Cue.MONEY):
        return has(*_VIEWS, Cue.SMALLEST, Cue.LAST, Cue.LEFT)
    is_a_view = has(*_VIEWS) and (has_time or has(Cue.CHART, *GROUPINGS))
    return is_a_view or _names_rows(slots) or bool(slots.amounts and has_time) or has(Cue.REPORT)


def _shows_days_gone(slots: Slots, setting: Setting) -> bool:
    """ "Show me yesterday" is about entries, where "show me today" may be about plans."""
    is_past = bool(slots.periods) and slots.periods[0].last < setting.today
    return slots.has(Cue.SHOWS) and is_past and not slots.about


def _names_rows(slots: Slots) -> bool:
    """ "Anything" alone may be about plans."""
    is_narrowed = slots.amounts or slots.loose_numbers or slots.limit
    if slots.has(Cue.ROWS):
        return bool(is_narrowed) or not slots.has(Cue.ASKS) or slots.has(Cue.WHAT, Cue.COUNT)
    return bool(slots.limit) and slots.has(Cue.LAST, Cue.RECENT, Cue.LARGEST)


def _may_be_about_money(slots: Slots) -> bool:
    has = slots.has
    if not slots.about and not has(Cue.SALARY):
        is_looked_up = bool(slots.loose_numbers) and slots.loose_numbers[0].number != 0
        return is_looked_up and (has(Cue.ROWS) or _has_cents(slots.loose_numbers[0]))
    if has(Cue.HOW_MUCH, Cue.TOTAL, Cue.SPENDING, Cue.BUDGET, *_VIEWS, Cue.SMALLEST):
        return True
    if has(Cue.WHEN):
        return has(Cue.LAST, Cue.FIRST, Cue.WHETHER, Cue.PAST)
    if has(*_VERBS) and not has(*_ASKING):
        return False
    is_long = any(period.first < period.last for period in slots.periods)
    is_asked = has(Cue.COUNT, Cue.WHETHER, Cue.LAST, Cue.SHOWS, *GROUPINGS) or bool(slots.amounts)
    return is_long or is_asked or (has(*_ASKING) and (bool(slots.periods) or has(*_VERBS)))


def _has_cents(number: Piece) -> bool:
    return number.currency is not None or "." in number.text or number.has(Cue.THAT_ONE)


def _is_a_fragment(text: str, slots: Slots) -> bool:
    """A whole question stands alone, and a bare "coffee" may be an entry that lacks its amount."""
    opens_with_and = text.lower().lstrip().startswith(("and ", "& ", "just ", "only ", "那", "只"))
    if slots.has(Cue.CONTINUES) or opens_with_and:
        return not (slots.has(Cue.HOW_MUCH) and slots.has(*_VERBS) and slots.periods)
    is_whole = slots.has(Cue.ASKS, Cue.REPORT, Cue.MONEY, *_VERBS, *_FIGURES, Cue.ROWS)
    has_a_view = measure_of(slots) is not None
    is_compared = slots.has(Cue.COMPARES) and len(slots.periods) == 1 and not slots.has(Cue.LAST)
    if is_whole or slots.limit or (slots.periods and has_a_view and not is_compared):
        return False
    if slots.has(Cue.AVERAGE) and slots.has(*GROUPINGS):
        return False
    return not slots.about or (slots.has(Cue.QUESTION_MARK) and not slots.periods)
