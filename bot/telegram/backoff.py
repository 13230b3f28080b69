"""How long to wait after Telegram fails."""

from datetime import timedelta

from telegram.error import RetryAfter

_LONGEST_SECONDS = 30


def wait_after(error: Exception, earlier_failures: int) -> timedelta:
    if not isinstance(error, RetryAfter):
        return timedelta(seconds=min(2 ** min(earlier_failures, 10), _LONGEST_SECONDS))
    return as_timedelta(error.retry_after)


def as_timedelta(length: int | timedelta) -> timedelta:
    return length if isinstance(length, timedelta) else timedelta(seconds=length)
