"""Telling a message's time from its text, when both may hold days and numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.base.errors import Refusal
from core.base.text import HAN, blanked
from core.dates.grammar.cues import cues
from core.dates.grammar.requests import Request, politeness_at_edges
from core.dates.grammar.said import OPTION_FIELDS, Said, Unreadable
from core.dates.grammar.scanning import (
    MOST_PIECES,
    Piece,
    combine,
    runs,
    says_nothing,
    scan,
    with_numbered_days,
)
from core.dates.grammar.templates import Weight, normal

_LINK = re.compile(r"[\s,:]*(?:to|about|abt|that|of)\b")
_ANY_LINK = re.compile(r"\b(?:to|about|that)\b")
_OWNER = re.compile(r"'s\b|的(?!时候)")
_RANGE = re.compile(r"\s*(?:to|-|~|至|和|或者?|or)\s*")
_BROKEN_TIME = re.compile(r"\d:\d\d|\d\s?[ap]m\b|\d点|\bat \d+\s*$|\bin \d+\s*$")
# "Look at 3 flats" may hold no time.
_COUNTS_THINGS = re.compile(r"at \d+ (?!(?:about|that|with|for|and|sharp|past|oclock)\b)[a-z]{3}")
_COUNTS_A_TASK = re.compile(r"(?<=[a-z] )\w+ times")  # as "do push-ups 20 times" may
_DOTTED = re.compile(r"\d+\.\d+")  # in Chinese, 3.20 is as often a date
_PUNCTUATION = " \n,.:;!?。、~-"
_LOOK_AROUND = 20
_SERIES_FIELDS = frozenset(
    {"every", "count", "until", "starting", "except_weekdays", "working_days", "zone"}
)


@dataclass(frozen=True)
class Run:
    """Pieces that stand together, with the small words at their edges."""

    start: int
    end: int
    pieces: list[Piece]

    @property
    def said(self) -> Said:
        return combine(with_numbered_days(self.pieces))


class Sentence:
    """A message, and the request in it if it has one. Raises Unreadable when in doubt."""

    def __init__(self, message: str, request: Request | None) -> None:
        self._message = message
        self._request = request
        text = normal(message)
        self._asking = [(request.start, request.end), *politeness_at_edges(text)] if request else []
        self._text = blanked(text, self._asking)
        self._pieces = self._scan()

    def split(self) -> tuple[Said, str]:
        """What the message says about time, and the user's own words that are left."""
        taken: list[Run] = []
        said = Said()
        for run in self._time_runs():
            if self._adds_to(said, taken, run):
                said |= run.said
                taken.append(run)
        spans = [(run.start, run.end) for run in taken]
        self._check_leftovers(blanked(self._text, spans), said, taken)
        return said, self._words_outside([*self._asking, *spans])

    def _scan(self) -> list[Piece]:
        pieces = scan(self._text)
        if len(pieces) == MOST_PIECES:
            raise Unreadable
        if self._request is None and any(piece.said.every for piece in pieces):
            # In "gym every month 30 on the 1st" the plain number is the amount.
            return [
                each for each in pieces if each.weight is not Weight.BARE or not each.said.clock
            ]
        return pieces

    def _time_runs(self) -> Iterator[Run]:
        for whole in self._runs_on_each_side():
            pieces = self._trimmed(whole)
            if not pieces:
                continue
            if any(piece.said.is_unknown_festival for piece in pieces):
                raise Refusal("time.unknown_festival")
            end = pieces[-1].end
            if not self._opens(pieces[0]) and _COUNTS_THINGS.match(self._text, pieces[-1].start):
                raise Unreadable
            if HAN.search(self._message) and _DOTTED.fullmatch(self._text, pieces[0].start, end):
                raise Unreadable
            if self._only_lists_days(pieces):
                raise Unreadable
            tail = cues().tail.match(self._text, end)
            yield Run(self._start_of(pieces[0]), tail.end() if tail else end, pieces)

    def _only_lists_days(self, pieces: list[Piece]) -> bool:
        """As "book off Monday and Friday" does, which need not be when to say so."""
        first, *others = pieces
        is_list = first.said.filled == {"weekdays"} and len(first.said.weekdays or ()) > 1
        is_led_in = self._opens(first) or self._ending_at(cues().lead_in, first.start)
        return is_list and not (others or is_led_in)

    def _start_of(self, piece: Piece) -> int:
        """With its preposition, unless that ends a verb: "check in at 5", "turn it on today"."""
        lead_in = self._ending_at(cues().lead_in, piece.start)
        if lead_in is None:
            return piece.start
        if lead_in[0].strip() in ("in", "on") and not self._opens(piece):
            is_dated = piece.said.filled & {"weekdays", "month", "month_days", "year"}
            if not is_dated or self._text.startswith(("every", "each"), piece.start):
                return piece.start
        return lead_in.start()

    def _runs_on_each_side(self) -> Iterator[list[Piece]]:
        divide = self._request.start if self._request else 0
        yield from runs(self._text, [piece for piece in self._pieces if piece.start < divide])
        yield from runs(self._text, [piece for piece in self._pieces if piece.start >= divide])

    def _trimmed(self, run: list[Piece]) -> list[Piece]:
        """The run without the pieces at its edges that belong to the text."""
        if self._opens(run[0]) and self._closes(run[-1]):
            return [_lasting_each_day(piece) for piece in run]
        pieces = list(run)
        while pieces and self._starts_text(pieces):
            del pieces[0]
        while pieces and self._ends_text(pieces):
            del pieces[-1]
        if not pieces or any(piece.weight is Weight.FIRM for piece in pieces):
            return pieces
        first, last = pieces[0], pieces[-1]
        if first.said.every:
            return pieces if self._is_last(last) else []
        if first.said.lasting:
            return pieces
        if first.said.count and self._repeats() and _COUNTS_A_TASK.match(self._text, first.start):
            raise Unreadable
        if first.said.count or first.said.except_weekdays or first.said.times:
            return pieces if self._repeats() else []
        is_led_in = self._ending_at(cues().lead_in, first.start) or first.said.bound
        if first.said.is_lunar or first.said.is_unknown_festival:
            return pieces if is_led_in or self._opens(first) else []
        return pieces if (is_led_in or first.said.month_days) and self._closes(last) else []

    def _starts_text(self, pieces: list[Piece]) -> bool:
        piece = pieces[0]
        if piece.said.bound:
            return not self._repeats()
        if piece.weight is Weight.BARE:
            return not (self._request and self._opens(piece) and len(pieces) > 1)
        if piece.said.lasting:
            return not self._ends_the_series(piece)
        cue = self._ending_at(cues().text_cue, piece.start)
        if not cue or self._ending_at(cues().lead_in, piece.start):
            return False
        if piece.said.clock:
            return not (cue[0].startswith("for") or self._text.startswith("at", piece.start))
        return piece.weight is Weight.LOOSE or not self._text.startswith(
            ("in ", "every ", "each "), piece.start
        )

    def _ends_the_series(self, piece: Piece) -> bool:
        """As "for 7 days" does. In "run for 30 minutes every day" the length is the run's."""
        lasting = piece.said.lasting
        if lasting is None or not lasting.calendar:
            return False
        repeats = [each.said.every for each in self._pieces if each.said.every]
        if not repeats:
            return bool(piece.said.in_a_row) and (self._opens(piece) or self._stands_apart(piece))
        return lasting.roughly > repeats[0].roughly

    def _stands_apart(self, piece: Piece) -> bool:
        return self._text[: piece.start].rstrip()[-1:] in ("", ",") and self._is_last(piece)

    def _ends_text(self, pieces: list[Piece]) -> bool:
        piece = pieces[-1]
        if piece.said.bound:
            return True
        if _OWNER.match(self._text, piece.end):
            return True
        if piece.weight is not Weight.BARE:
            return False
        if piece.said.onwards and self._request is None:
            return not (self._repeats() and self._is_last(piece))  # 每月499 下月8号开始
        if self._request is None and self._ends_in_a_year(pieces):
            return False
        # "Call Mum tomorrow 10" ends in an hour, but "every month 15" in an amount.
        return not (self._request and len(pieces) > 1 and self._closes(piece))

    def _ends_in_a_year(self, pieces: list[Piece]) -> bool:
        """In "rent monthly from 1 May 2030" that is the amount, unless another is given."""
        last, follows_a_month = pieces[-1], any(each.said.month for each in pieces[-2:-1])
        elsewhere = blanked(self._text, [(pieces[0].start, last.end)])
        return bool(last.said.year) and follows_a_month and any(map(str.isdigit, elsewhere))

    def _repeats(self) -> bool:
        return any(piece.said.every or piece.said.working_days for piece in self._pieces)

    def _opens(self, piece: Piece) -> bool:
        """True if no text comes before it, or none since the request."""
        if self._request is None:
            return False
        since = self._request.end if piece.start >= self._request.end else 0
        gap = self._text[since : piece.start]
        return says_nothing(gap) and not _LINK.match(gap)

    def _closes(self, piece: Piece) -> bool:
        """True if the text, the request or the end of the message comes next."""
        if self._request and piece.end <= self._request.start:
            return says_nothing(self._text[piece.end : self._request.start])
        return self._is_last(piece) or bool(_LINK.match(self._text, piece.end))

    def _is_last(self, piece: Piece) -> bool:
        return not self._text[piece.end :].strip(_PUNCTUATION)

    def _adds_to(self, said: Said, taken: list[Run], run: Run) -> bool:
        """After a complete time, more days and hours are what the reminder is about."""
        if not said.names_time or any(_is_about_the_series(piece) for piece in run.pieces):
            return True
        if _RANGE.fullmatch(self._text, taken[-1].end, run.start):
            raise Unreadable
        leads = self._opens(taken[0].pieces[0])
        is_dated = said.names_day or said.every or said.offset or said.working_days
        is_complete = said.names_clock and is_dated
        if leads and (is_complete or (said.offset and said.offset.elapsed)):
            return False
        if leads and said.clock and run.said.names_day and not self._is_errand(taken[0]):
            raise Unreadable  # "at 8 about the exam on Friday" may mean today
        return True

    def _is_errand(self, first: Run) -> bool:
        return self._text[first.end :].lstrip(" ,").startswith("to ")

    def _check_leftovers(self, rest: str, said: Said, taken: list[Run]) -> None:
        if cues().time_word.search(rest):
            raise Unreadable
        if _BROKEN_TIME.search(rest) and not (said.names_clock or said.offset):
            raise Unreadable
        if not said.names_time and any(self._is_stray(piece, rest) for piece in self._pieces):
            raise Unreadable
        if not said.names_time and cues().vague_time.search(rest):
            raise Unreadable
        for run in taken:
            if self._ending_at(cues().qualifier_before, run.start, rest):
                raise Unreadable
            if cues().qualifier_after.match(rest, run.end):
                raise Unreadable
        if self._request:
            _check_one_text(rest[: self._request.start], rest[self._request.end :])

    @staticmethod
    def _is_stray(piece: Piece, rest: str) -> bool:
        return piece.weight is Weight.FIRM and bool(rest[piece.start : piece.end].strip())

    def _ending_at(
        self, pattern: re.Pattern[str], position: int, text: str | None = None
    ) -> re.Match[str] | None:
        return pattern.search(text or self._text, max(0, position - _LOOK_AROUND), position)

    def _words_outside(self, spans: list[tuple[int, int]]) -> str:
        kept = []
        position = 0
        for start, end in [*sorted(spans), (len(self._message), len(self._message))]:
            kept.append(self._message[position:start].strip(" ,，、"))
            position = max(position, end)
        words = " ".join(
            part for part in kept if normal(part).strip(_PUNCTUATION) not in ("", "and")
        )
        link = _LINK.match(normal(words)) if self._request else None
        words = words[link.end() :] if link else words
        return re.sub(r"\s+and$", "", words).lstrip(" \n,，:：-").rstrip(" \n,，.。;；?？")


def _check_one_text(before: str, after: str) -> None:
    """Words on both sides of the request, or before its "to", are a time that was not read."""
    if before.strip(_PUNCTUATION) and after.strip(_PUNCTUATION):
        raise Unreadable
    link = _ANY_LINK.search(after)
    if link and not _LINK.match(after) and after[: link.start()].strip(_PUNCTUATION):
        raise Unreadable


def _lasting_each_day(piece: Piece) -> Piece:
    """Before any text, "for 5 days" can only say how long to go on reminding."""
    if piece.said.lasting and piece.said.lasting.days > 1:
        return replace(piece, said=piece.said | Said(in_a_row=True))
    return piece


def _is_about_the_series(piece: Piece) -> bool:
    if piece.said.lasting:
        return bool(piece.said.lasting.calendar)
    return bool(piece.said.bound or piece.said.filled & (_SERIES_FIELDS | OPTION_FIELDS))
