"""Who is on the other end of a socket, and the socket that keeps the lobby live."""

from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Annotated, Any, Literal

from channels.db import database_sync_to_async
from django.conf import settings
from django.contrib.auth import SESSION_KEY, get_user
from django.http import HttpRequest, parse_cookie
from pydantic import Field, TypeAdapter, ValidationError

from games.cluster import node
from games.engine import Json, Refused
from games.engine.common import StrictModel
from games.sockets import messages
from games.sockets.consumer import JsonConsumer
from games.storage.threads import BACKGROUND
from lobby.auth import bearer
from lobby.boards import BOARDS, MOST_BOARDS
from lobby.feed import FEED
from lobby.models import Player
from lobby.pairing import presence
from lobby.pairing.models import Presence

Scope = dict[str, Any]


def _credentials(authorization: str, session_key: str | None) -> Scope:
    try:
        if player := bearer(authorization):
            return {"player_id": player.pk}
    except Refused:
        return {"bad_credentials": True}
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    claimed = request.session.get(SESSION_KEY)
    if claimed is None:
        return {}
    if player_id := get_user(request).pk:
        return {"player_id": player_id, "by_cookie": True}
    inactive = Player.objects.filter(pk=claimed, is_active=False).exists()
    return {"bad_credentials": inactive, "by_cookie": inactive}


class AuthMiddleware:
    """Adds `player_id`, `by_cookie` and `bad_credentials` to a socket's scope.

    It keeps no model or session there, since a scope lives as long as its socket.
    """

    def __init__(self, inner: Callable[..., Awaitable[None]]) -> None:
        self.inner = inner

    async def __call__(self, scope: Scope, receive: object, send: object) -> None:
        headers = dict(scope["headers"])
        authorization = headers.get(b"authorization", b"").decode("latin-1")
        cookies = parse_cookie(headers.get(b"cookie", b"").decode("latin-1"))
        session_key = cookies.get(settings.SESSION_COOKIE_NAME)
        scope = {**scope, "player_id": None, "by_cookie": False, "bad_credentials": False}
        if authorization or session_key:
            scope |= await database_sync_to_async(_credentials)(authorization, session_key)
        await self.inner(scope, receive, send)


class Watch(StrictModel):
    type: Literal["watch"]
    ids: list[str] = Field(max_length=MOST_BOARDS)


LOBBY_MESSAGE: TypeAdapter[messages.Ping | Watch] = TypeAdapter(
    Annotated[messages.Ping | Watch, Field(discriminator="type")]
)


class LobbyConsumer(JsonConsumer):
    """Sends the lists whenever they change, and the small boards that are asked for."""

    _presence: Presence | None = None

    async def opened(self) -> None:
        if self.player_id is not None:
            self._presence = Presence(player_id=self.player_id, server=node.hub().name)
            BACKGROUND.start(presence.arrive, self._presence)
        FEED.add(self)

    def received(self, message: Json) -> None:
        try:
            request = LOBBY_MESSAGE.validate_python(message)
        except ValidationError as error:
            raise Refused.invalid("bad_message", error) from None
        if isinstance(request, Watch):
            self.charge(len(request.ids))
            BOARDS.want(self.outbox, FEED.live_ids().intersection(request.ids))
        else:
            self.outbox.acknowledge(request.seq)
            self.outbox.put(messages.encode({"type": "pong", "seq": self.outbox.seq}))

    def closed(self) -> None:
        FEED.remove(self)
        BOARDS.want(self.outbox, ())
        if self._presence:
            BACKGROUND.start(presence.depart, self._presence)
