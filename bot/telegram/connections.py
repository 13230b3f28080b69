"""The connections to the Bot API."""

from http import HTTPStatus
from io import BytesIO

import aiohttp
from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData
from yarl import URL

from bot.outgoing import BEFORE_SENDING, Sessions
from core.base.text import one_line

_TIMEOUT_SECONDS = 20  # the library's own 5 are too short behind a proxy
_WHOLE_CALL_SECONDS = 900  # nothing else ends an upload that has stalled
# The library takes these for passing faults of the network, but no second try would fare better.
_REFUSALS = {
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    HTTPStatus.REQUEST_URI_TOO_LONG,
    HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
    HTTPStatus.UNPROCESSABLE_ENTITY,
}


class Unanswered(NetworkError):
    """The request left, and no answer came. So it may have arrived."""


class Connections(BaseRequest):
    def __init__(self) -> None:
        self._sessions = Sessions()

    @property
    def read_timeout(self) -> float:
        return _TIMEOUT_SECONDS

    async def initialize(self) -> None:
        """A session opens with its first call."""

    async def shutdown(self) -> None:
        await self._sessions.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        *_other_timeouts: object,
        **_named_timeouts: object,
    ) -> tuple[int, bytes]:
        """Errors go by their names alone, since their texts may hold the token."""
        timeout = aiohttp.ClientTimeout(
            total=_WHOLE_CALL_SECONDS,
            connect=_TIMEOUT_SECONDS,
            sock_read=read_timeout if isinstance(read_timeout, int | float) else _TIMEOUT_SECONDS,
        )
        form = _as_form(request_data) if request_data else None
        try:
            async with self._sessions.to(URL(url)).request(
                method, url, data=form, timeout=timeout, allow_redirects=False
            ) as response:
                status, body = response.status, await response.read()
        except BEFORE_SENDING as error:
            raise NetworkError(type(error).__name__) from error
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Unanswered(type(error).__name__) from error
        if status == HTTPStatus.GATEWAY_TIMEOUT:
            raise Unanswered(HTTPStatus.GATEWAY_TIMEOUT.phrase)
        return HTTPStatus.BAD_REQUEST if status in _REFUSALS else status, body


def _as_form(request: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for field, (name, content, kind) in request.multipart_data.items():
        stream = BytesIO(content) if isinstance(content, bytes) else content
        form.add_field(field, stream, filename=one_line(name), content_type=kind)
    return form
