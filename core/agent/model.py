"""Setting up the chat model, and naming the ways that it fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import openai
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from core.errors import Unavailable


@dataclass(frozen=True)
class ModelSettings:
    name: str
    api_key: str | None = field(repr=False)
    base_url: str | None
    timeout_seconds: float


def chat_model(settings: ModelSettings) -> ChatOpenAI:
    is_openai = settings.base_url is None
    return ChatOpenAI(
        model=settings.name,
        api_key=SecretStr(settings.api_key or "none"),  # local servers need none, but the SDK does
        base_url=settings.base_url,
        # Left unset, the API is guessed from the model's name, even for other providers.
        use_responses_api=is_openai,
        store=False if is_openai else None,
        timeout=settings.timeout_seconds,
        max_retries=1,
    )


@contextmanager
def named_failures() -> Iterator[None]:
    """A provider's own words go only to the log, since they can quote the key."""
    try:
        yield
    except (openai.AuthenticationError, openai.PermissionDeniedError) as error:
        raise Unavailable("model.wrong_key") from error
    except openai.NotFoundError as error:
        raise Unavailable("model.not_found") from error
    except openai.APIError as error:
        raise Unavailable("model.down") from error
