"""Refusals of a request that never reaches Django, in the same JSON as the API's."""

from collections.abc import Iterable
from http import HTTPStatus
from typing import Any, NamedTuple

import orjson
from django.utils import translation

from games.engine import Refused
from games.translation import language_from_headers, localize

Headers = Iterable[tuple[bytes, bytes]]


class EarlyRefusal(NamedTuple):
    status: HTTPStatus
    body: bytes

    async def respond(self, send: Any) -> None:
        """Closes the connection, because the request's body has not been read."""
        headers = [(b"content-type", b"application/json"), (b"connection", b"close")]
        await send({"type": "http.response.start", "status": self.status, "headers": headers})
        await send({"type": "http.response.body", "body": self.body})


def early_refusal(status: HTTPStatus, why: Refused, headers: Headers) -> EarlyRefusal:
    """Worded in the language that the request's `headers` ask for."""
    with translation.override(language_from_headers(dict(headers))):
        return EarlyRefusal(
            status, orjson.dumps({"code": why.code, "message": localize(why.message)})
        )
