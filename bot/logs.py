"""Logging that never shows a token, a key or a password."""

import logging
from collections.abc import Sequence

# These log every request or job, some with users' text, at the levels below.
_LIBRARY_LEVELS = {
    "apscheduler": logging.ERROR,
    "httpcore": logging.WARNING,
    "httpcore2": logging.WARNING,
    "httpx": logging.WARNING,
    "httpx2": logging.WARNING,
    "openai": logging.WARNING,
    "procrastinate": logging.WARNING,
    "telegram": logging.WARNING,
}
_SHORTEST_SECRET = 6  # a placeholder such as "key" would blot out ordinary words


def set_up_logging(level: str, secrets: Sequence[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_RedactingFormatter(secrets))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name, library_level in _LIBRARY_LEVELS.items():
        logging.getLogger(name).setLevel(library_level)


def redacted(text: str, secrets: Sequence[str]) -> str:
    for secret in secrets:
        if len(secret) >= _SHORTEST_SECRET:
            text = text.replace(secret, "[hidden]")
    return text


class _RedactingFormatter(logging.Formatter):
    """Works on the finished record, so that tracebacks are covered too."""

    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        return redacted(super().format(record), self._secrets)
