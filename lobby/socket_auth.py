"""Who is on the other end of a socket, and which language they read."""

from collections.abc import Awaitable, Callable
from importlib import import_module

from channels.db import database_sync_to_async
from django.conf import settings
from django.contrib.auth import SESSION_KEY, get_user
from django.http import HttpRequest, parse_cookie

from games.engine import Json, Refused
from games.sockets.handshake import SocketCaller
from games.translation import language_from_headers
from lobby.auth import bearer
from lobby.models import Player


class SocketAuthMiddleware:
    """Adds `caller` and `language` to a socket's scope.

    Channels' `AuthMiddlewareStack` would keep a session and a user there for as long as the socket
    is open, and does not read tokens.
    """

    def __init__(self, inner: Callable[..., Awaitable[None]]) -> None:
        self.inner = inner

    async def __call__(self, scope: Json, receive: object, send: object) -> None:
        await self.inner({**scope, **await _identify(dict(scope["headers"]))}, receive, send)


async def _identify(headers: dict[bytes, bytes]) -> Json:
    request = HttpRequest()
    request.COOKIES = parse_cookie(headers.get(b"cookie", b"").decode("latin-1"))
    authorization = headers.get(b"authorization", b"").decode("latin-1")
    caller = SocketCaller()
    if authorization or settings.SESSION_COOKIE_NAME in request.COOKIES:
        caller = await database_sync_to_async(_caller)(request, authorization)
    return {"caller": caller, "language": language_from_headers(headers)}


def _caller(request: HttpRequest, authorization: str) -> SocketCaller:
    try:
        if player := bearer(authorization):
            return SocketCaller(player.pk, by_token=True)
    except Refused:
        return SocketCaller(by_token=True, rejected=True)
    session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    claimed = request.session.get(SESSION_KEY)
    if claimed is None:
        return SocketCaller()
    if player_id := get_user(request).pk:
        return SocketCaller(player_id)
    return SocketCaller(rejected=Player.objects.filter(pk=claimed, is_active=False).exists())
