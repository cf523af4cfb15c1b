"""What every socket of the site does: origin, credentials, limits and an outbox."""

from collections.abc import Callable
from typing import Any

from channels.consumer import AsyncConsumer
from django.conf import settings
from django.http.request import split_domain_port, validate_host

from games import metrics
from games.addresses import address_hash
from games.cluster import node, topics
from games.engine import Json, Refused
from games.rate_limit import TokenBucket, message_bucket
from games.sockets import messages
from games.sockets.messages import Close
from games.sockets.outbox import PIPE, Outbox, Pipe


def close_sockets_of(player_id: int, close: Close, code: str, message: str) -> None:
    """Close a player's sockets on every process, once the current transaction commits."""
    notice = {"close": int(close), "code": code, "message": message}
    topics.publish_on_commit(f"sockets.{player_id}", notice)


def origin_allowed(scope: Json) -> bool:
    """A browser's page must be the site's own, by scheme, host and port."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    origin, host = headers.get(b"origin"), headers.get(b"host", "")
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    secure = scope.get("scheme") in ("wss", "https") or settings.SESSION_COOKIE_SECURE
    return origin == f"{'https' if secure else 'http'}://{host}" and validate_host(
        split_domain_port(host)[0], settings.ALLOWED_HOSTS
    )


class JsonConsumer(AsyncConsumer):
    """Override `opened`, `received` and `closed`, and write with `self.outbox`.

    It runs its own receive loop. Channels' loop would give each socket a channel and hop to the
    database's thread for each message, and it skips the clean-up after an exception.
    """

    outbox: Outbox
    player_id: int | None

    async def opened(self) -> None:
        """The socket is accepted."""

    def received(self, message: Json) -> None:
        """Handle a message that is within the limits. Raise `Refused` to answer with that."""

    def closed(self) -> None:
        """The socket has gone, perhaps before `opened` was called."""

    def listen(self, topic: str, listener: topics.Listener) -> None:
        """Subscribe for as long as the socket is open."""
        self._subscriptions.append(topics.subscribe(topic, listener))

    def charge(self, cost: float = 1) -> None:
        """Count work against the socket's rate. A client that ignores the refusals is dropped."""
        if self._rate.take(cost):
            return
        why = f"Send at most {settings.LIMITS.messages_per_second} messages a second."
        if not self._patience.take():
            self.outbox.close(Close.OVER_LIMIT, "rate_limited", why)
        raise Refused("rate_limited", why)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.scope = scope
        self.player_id = scope["player_id"]
        await receive()
        bad_credentials = scope.get("bad_credentials")
        by_token = self.player_id is not None and not scope["by_cookie"]
        if (bad_credentials and not scope["by_cookie"]) or not (by_token or origin_allowed(scope)):
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})
        pipe: Pipe = scope["extensions"][PIPE]
        self.outbox = Outbox(pipe)
        self._rate = message_bucket()
        self._patience = TokenBucket(10, 1000)
        self._subscriptions: list[Callable[[], None]] = []
        self.address_hash = address_hash(scope["client"][0]) if scope.get("client") else ""
        census, who = node.hub().census, str(self.player_id or self.address_hash)
        metrics.SOCKETS.inc()
        try:
            if self._admit(bad_credentials, await census.change(who, +1)):
                await self.opened()
            pipe.on_text = self._read
            while (event := await receive())["type"] == "websocket.receive":
                self._read(event.get("text"))
        finally:
            pipe.on_text = None
            self.outbox.discard()
            for unsubscribe in self._subscriptions:
                unsubscribe()
            metrics.SOCKETS.dec()
            try:
                self.closed()
            finally:
                await census.change(who, -1)

    def _admit(self, bad_credentials: bool, sockets: int) -> bool:
        most = (
            settings.LIMITS.sockets_per_player
            if self.player_id
            else settings.LIMITS.sockets_per_address
        )
        if bad_credentials:
            self.outbox.close(Close.CREDENTIALS, "unauthorized", "Your sign-in is no longer valid.")
        elif sockets > most:
            why = f"You may have {most} connections open. Close some tabs."
            self.outbox.close(Close.OVER_LIMIT, "too_many_sockets", why)
        elif self.player_id is not None:
            self.listen(f"sockets.{self.player_id}", lambda notice: self.outbox.close(**notice))
        return not self.outbox.closed

    def _read(self, text: str | None) -> None:
        if self.outbox.closed:
            return
        message: Json = {}
        try:
            try:
                message = messages.decode(text)
            finally:
                self.charge(1 + len(text or "") // settings.LIMITS.message_bytes)
            messages.check_size(text or "", message)
            self.received(message)
        except Refused as why:
            given = message.get("id")
            self.outbox.put(messages.refused(given[:200] if isinstance(given, str) else None, why))
