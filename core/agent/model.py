"""Setting up the chat model, and naming the ways that it fails."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field

import openai
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from core.errors import Unavailable

OPENAI_URL = "https://api.openai.com/v1"


@dataclass(frozen=True)
class ModelSettings:
    name: str
    api_key: str | None = field(repr=False)
    base_url: str | None
    timeout_seconds: float


@asynccontextmanager
async def open_chat_model(settings: ModelSettings) -> AsyncIterator[ChatOpenAI]:
    is_openai = settings.base_url is None
    # Our own client obeys the proxy variables and can be closed; LangChain's is process-wide.
    async with openai.DefaultAsyncHttpxClient() as client:
        yield ChatOpenAI(
            model=settings.name,
            api_key=SecretStr(settings.api_key or "none"),  # the SDK wants one, even locally
            base_url=settings.base_url or OPENAI_URL,
            # Left unset, the API is guessed from the model's name, even for other providers.
            use_responses_api=is_openai,
            store=False if is_openai else None,
            # With nothing stored at OpenAI, reasoning has to travel with the conversation.
            include=["reasoning.encrypted_content"] if is_openai else None,
            timeout=settings.timeout_seconds,
            max_retries=1,
            http_async_client=client,
            http_socket_options=(),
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
