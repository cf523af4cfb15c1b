"""Who is on the other end of a socket, which language they read, and whether they may come in."""

from collections.abc import Awaitable, Callable
from importlib import import_module

from channels.db import database_sync_to_async
from django.conf import settings
from django.contrib.auth import SESSION_KEY, get_user
from django.http import HttpRequest, parse_cookie

from games.engine import Json, Refused
from games.sockets.consumer import JsonConsumer, open_consumers
from games.sockets.handshake import SocketCaller
from games.translation import language_from_headers
from lobby.accounts.identity import reconnect
from lobby.auth import bearer
from lobby.club.access import socket_refusal_for_stranger
from lobby.club.site import is_member
from lobby.models import Player

PLAYERS_PER_QUERY = 100
"""SQLite caches a statement for each length of list, and long ones add up to megabytes."""


class SocketAuthMiddleware:
    """Adds `caller` and `language` to a socket's scope, and applies the site's `access`.

    Channels' `AuthMiddlewareStack` would keep a session and a user there for as long as the socket
    is open, and does not read tokens.
    """

    def __init__(self, inner: Callable[..., Awaitable[None]]) -> None:
        self.inner = inner

    async def __call__(self, scope: Json, receive: object, send: object) -> None:
        scope = {**scope, **await _identify(dict(scope["headers"]))}
        caller: SocketCaller = scope["caller"]
        inner = self.inner
        if not caller.has_account:
            scope["site_refusal"] = socket_refusal_for_stranger
            if socket_refusal_for_stranger():
                inner = JsonConsumer.as_asgi()  # It says why, and closes. No route is reached.
        await inner(scope, receive, send)


def close_sockets_of_removed_players() -> None:
    """A ban closes them at once. This is for a notice that was lost, or a change by other means."""
    connected = list({each.player_id for each in list(open_consumers) if each.player_id})
    active = Player.objects.filter(is_active=True).values_list("pk", flat=True)
    for start in range(0, len(connected), PLAYERS_PER_QUERY):
        batch = connected[start : start + PLAYERS_PER_QUERY]
        for player_id in set(batch).difference(active.filter(pk__in=batch)):
            reconnect(player_id)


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
            return SocketCaller(player.pk, by_token=True, has_account=is_member(player))
    except Refused:
        return SocketCaller(by_token=True, rejected=True)
    session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    claimed = request.session.get(SESSION_KEY)
    if claimed is None:
        return SocketCaller()
    if (user := get_user(request)).pk:
        return SocketCaller(user.pk, has_account=is_member(user))
    return SocketCaller(rejected=Player.objects.filter(pk=claimed, is_active=False).exists())
