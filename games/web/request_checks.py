"""The outermost checks: the client's address behind a proxy, and a request's size and address."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus
from ipaddress import ip_address
from typing import Any

from django.conf import settings

from games.engine import Refused, Text
from games.web.early_refusals import EarlyRefusal, Headers, early_refusal

Scope = dict[str, Any]


def _is_proxy(address: str) -> bool:
    with suppress(ValueError):
        parsed = ip_address(address.removeprefix("::ffff:"))
        return any(parsed in network for network in settings.TRUSTED_PROXIES)
    return False


def as_forwarded(scope: Scope) -> Scope:
    """The client and scheme that a trusted proxy reports. Other peers' headers are ignored."""
    if not _is_proxy(scope["client"][0]):
        return scope

    def header(name: bytes) -> list[str]:
        joined = b",".join(value for key, value in scope["headers"] if key == name)
        return [part.strip() for part in joined.decode("latin-1").split(",")]

    address = scope["client"][0]
    # Each proxy appends its own client, so entries before the last untrusted one may be forged.
    for hop in reversed(header(b"x-forwarded-for")):
        try:
            address = str(ip_address(hop))
        except ValueError:
            break
        if not _is_proxy(address):
            break
    secure = header(b"x-forwarded-proto")[-1] == "https"
    scheme = {"http": "https", "websocket": "wss"}[scope["type"]] if secure else scope.get("scheme")
    return {**scope, "client": (address, 0), "scheme": scheme}


def refuse_body(length: int | None, chunked: bool, headers: Headers) -> EarlyRefusal | None:
    """The answer to a request whose body will not be read."""
    if chunked:
        why = Refused("bad_request", Text("A request's body needs a Content-Length."))
        return early_refusal(HTTPStatus.LENGTH_REQUIRED, why, headers)
    if (length or 0) > settings.LIMITS.request_bytes:
        most = f"{settings.LIMITS.request_bytes:,}"
        why = Refused("too_large", Text("A request may be %(most)s bytes.", most=most))
        return early_refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, why, headers)
    return None


def _refuse_nul(scope: Scope) -> EarlyRefusal | None:
    """PostgreSQL raises an error on any query whose text holds a NUL."""
    if "\0" not in scope["path"] and b"%00" not in scope["query_string"]:
        return None
    why = Refused("bad_request", Text("An address cannot contain a NUL."))
    return early_refusal(HTTPStatus.BAD_REQUEST, why, scope["headers"])


class RequestChecks:
    def __init__(self, inner: Callable[..., Awaitable[None]]) -> None:
        self._inner = inner

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        if not scope.get("client"):  # A Unix socket's peer is on this machine.
            scope = {**scope, "client": ("127.0.0.1", 0)}
        if settings.TRUSTED_PROXIES:
            scope = as_forwarded(scope)
        if scope["type"] == "http":
            given = dict(scope["headers"])
            length, chunked = int(given.get(b"content-length", 0)), b"transfer-encoding" in given
            if refusal := refuse_body(length, chunked, scope["headers"]) or _refuse_nul(scope):
                await refusal.respond(send)
                return
        await self._inner(scope, receive, send)
