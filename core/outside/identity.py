"""How Daybook names itself to other people's servers, some of which refuse anonymous clients."""

from functools import cache
from importlib.metadata import version


@cache
def user_agent() -> str:
    return f"Daybook/{version('daybook-bot')} (self-hosted personal assistant; daybook-bot)"
