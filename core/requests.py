"""Telling a new request from the answer to a question."""

import re

from core.ledger.grammar import read_entries
from core.schedule.phrases import asks_for_reminder
from core.text import HAN, fold
from core.turn import Turn

_LONGEST_ANSWER_IN_WORDS = 5


def is_complete_request(turn: Turn) -> bool:
    """Whether one of the grammars recognises the message."""
    text = turn.incoming.text
    return asks_for_reminder(text) or bool(read_entries(text, turn.profile.currency))


def looks_like_request(turn: Turn) -> bool:
    """Whether the message is more than a name, a place or a currency could be."""
    text = fold(turn.incoming.text)
    words = len(re.findall(r"[a-z']+", text)) + len(HAN.findall(text)) * 0.75
    is_question = "?" in text and words > 1
    return is_question or words > _LONGEST_ANSWER_IN_WORDS or is_complete_request(turn)
