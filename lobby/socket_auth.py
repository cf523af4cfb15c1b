"""Who is on the other end of a socket, which language they read, and whether they may come in."""

from collections.abc import Awaitable, Callable

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.models import Session
from django.http import parse_cookie
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from games.engine import Json
from games.sockets.consumer import JsonConsumer, open_consumers
from games.sockets.handshake import SocketCaller
from games.storage.batched import Batched
from games.storage.threads import DATABASE_AWAY
from games.translation import language_from_headers
from lobby.accounts.identity import reconnect
from lobby.auth import bearer_secret
from lobby.club.access import socket_refusal_for_stranger
from lobby.club.site import is_member
from lobby.models import Player, Token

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
        try:
            caller = await _identify(dict(scope["headers"]))
        except DATABASE_AWAY:
            caller = SocketCaller(unchecked=True)
        language = language_from_headers(dict(scope["headers"]))
        scope = {**scope, "caller": caller, "language": language}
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


async def _identify(headers: dict[bytes, bytes]) -> SocketCaller:
    if (secret := bearer_secret(headers.get(b"authorization", b"").decode("latin-1"))) is not None:
        return await _by_token.get(secret) or SocketCaller(by_token=True, rejected=True)
    cookies = parse_cookie(headers.get(b"cookie", b"").decode("latin-1"))
    session_key = cookies.get(settings.SESSION_COOKIE_NAME, "")
    if session_key.isalnum():  # PostgreSQL would raise a `DataError` for a key with a NUL.
        return await _by_session.get(session_key) or SocketCaller()
    return SocketCaller()


def callers_by_token(secrets: list[str]) -> dict[str, SocketCaller]:
    holders = Token.holders(secrets)
    Player.mark_all_seen(holders.values())
    return {
        secret: SocketCaller(player.pk, by_token=True, has_account=is_member(player))
        for secret, player in holders.items()
    }


def callers_by_session(keys: list[str]) -> dict[str, SocketCaller]:
    """Makes the checks of Django's `get_user`, which would take two queries for each session."""
    rows = Session.objects.filter(session_key__in=keys, expire_date__gt=timezone.now())
    sessions = {row.session_key: row.get_decoded() for row in rows}
    claims = {key: int(data[SESSION_KEY]) for key, data in sessions.items() if SESSION_KEY in data}
    players = Player.objects.only("password", "is_active", "is_guest").in_bulk(claims.values())
    return {
        key: _session_caller(sessions[key], players[player_id])
        for key, player_id in claims.items()
        if player_id in players
    }


def _session_caller(session: Json, player: Player) -> SocketCaller:
    if not player.is_active:
        return SocketCaller(rejected=True)
    password_unchanged = constant_time_compare(
        session.get(HASH_SESSION_KEY, ""), player.get_session_auth_hash()
    )
    if password_unchanged and session.get(BACKEND_SESSION_KEY) in settings.AUTHENTICATION_BACKENDS:
        return SocketCaller(player.pk, has_account=is_member(player))
    return SocketCaller()


_by_token = Batched(callers_by_token)
_by_session = Batched(callers_by_session)
