"""How long to wait after Telegram fails."""

import warnings
from datetime import timedelta

from telegram.error import RetryAfter
from telegram.warnings import PTBDeprecationWarning

_LONGEST_SECONDS = 30


def wait_after(error: Exception, earlier_failures: int) -> timedelta:
    if not isinstance(error, RetryAfter):
        return timedelta(seconds=min(2 ** min(earlier_failures, 10), _LONGEST_SECONDS))
    # The library is changing this attribute's type, and warns on every read until then.
    with warnings.catch_warnings(action="ignore", category=PTBDeprecationWarning):
        wait = error.retry_after
    return wait if isinstance(wait, timedelta) else timedelta(seconds=wait)
