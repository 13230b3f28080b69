"""How much of a conversation the model sees word for word."""

from collections.abc import Sequence

from db.assistant.conversations import Conversation, Exchange

TURNS = 6
MOST_EXCHANGES = 2 * TURNS  # a tap is an exchange too, but no turn


def window_of(latest: Sequence[Exchange]) -> list[Exchange]:
    starts = [place for place, exchange in enumerate(latest) if exchange.said]
    return list(latest[starts[-TURNS] :] if len(starts) > TURNS else latest)


def needs_summary(conversation: Conversation) -> bool:
    """Whether the turn under way will push something out of sight that no summary covers.

    A summary runs right up to the present, so one call serves for the next six turns.
    """
    covered = conversation.summarised_up_to
    uncovered = [each.row for each in conversation.latest if each.id > covered]
    turns = sum(bool(exchange.said) for exchange in uncovered)
    return turns >= TURNS or len(uncovered) >= MOST_EXCHANGES
