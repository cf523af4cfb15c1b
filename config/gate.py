"""What every connection passes first: its true address, and the limit on a request's size."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

import orjson
from django.conf import settings

from games.limits import LIMITS

Scope = dict[str, Any]


def _is_proxy(address: str) -> bool:
    with suppress(ValueError):
        parsed = ip_address(address.removeprefix("::ffff:"))
        return any(parsed in network for network in settings.TRUSTED_PROXIES)
    return False


def as_forwarded(scope: Scope) -> Scope:
    """The client and scheme that a trusted proxy reports. Anyone else's word is ignored."""
    if not scope.get("client") or not _is_proxy(scope["client"][0]):
        return scope

    def header(name: bytes) -> list[str]:
        joined = b",".join(value for key, value in scope["headers"] if key == name)
        return [part.strip() for part in joined.decode("latin-1").split(",")]

    address = scope["client"][0]
    # Each proxy appends its own client, so all that stands before the last stranger may be forged.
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


class Gate:
    def __init__(self, inner: Callable[..., Awaitable[None]]) -> None:
        self._inner = inner

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        if settings.TRUSTED_PROXIES:
            scope = as_forwarded(scope)
        headers = dict(scope["headers"])
        if scope["type"] != "http":
            await self._inner(scope, receive, send)
        elif b"transfer-encoding" in headers:
            await _refuse(send, 411, "bad_request", "A request's body needs a Content-Length.")
        elif int(headers.get(b"content-length", 0)) > LIMITS.request_bytes:
            why = f"A request may be {LIMITS.request_bytes:,} bytes at most."
            await _refuse(send, 413, "too_large", why)
        else:
            await self._inner(scope, receive, send)


async def _refuse(send: Any, status: int, code: str, message: str) -> None:
    headers = [(b"content-type", b"application/json"), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send(
        {"type": "http.response.body", "body": orjson.dumps({"code": code, "message": message})}
    )
