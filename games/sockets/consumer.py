"""What every socket of the site does: the handshake, limits, refusals and cleaning up."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, cast

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation

from games import metrics
from games.addresses import address_hash
from games.cluster.node import Node
from games.cluster.topics import SITE_CHANGED, Listener, topics
from games.engine import Json, Refused, Text
from games.hosting.deliveries import Close
from games.limits import Limits
from games.rate_limit import TokenBucket, message_bucket
from games.sockets import messages
from games.sockets.handshake import SocketCaller, handshake_allowed
from games.sockets.outbox import Outbox
from games.sockets.pipe import DIRECT_PIPE, AsgiPipe, DirectPipe
from games.translation import localize

logger = logging.getLogger(__name__)

IGNORED_REFUSALS = 1_000
IGNORED_REFUSALS_PER_SECOND = 10
"""A client that goes on sending after more `rate_limited` refusals than this is dropped."""
ECHOED_ID_LENGTH = 200

BEHIND = Refused("behind", Text("You fell too far behind. Read, and send pings."))
SIGNED_OUT = Refused("unauthorized", Text("Your sign-in is no longer valid."))
NO_DATABASE = Refused("unavailable", Text("The database is out of reach."))
SERVER_ERROR = Refused("unavailable", Text("The server hit an error. Connect again."))

open_consumers: set["JsonConsumer"] = set()
"""This process's. Walking one set takes less memory than a subscription for each socket."""


def _tell_of_site_change(_: Json) -> None:
    for consumer in list(open_consumers):
        consumer.site_changed()


topics.subscribe(SITE_CHANGED, _tell_of_site_change)


def close_sockets_of(player_id: int, close: Close, reason: Refused) -> None:
    """Close a player's sockets on every process, once the current transaction commits."""
    topics.publish_on_commit(f"sockets.{player_id}", {"close": int(close), **reason.as_json()})


class JsonConsumer(AsyncWebsocketConsumer):
    """Override `opened` and `received`, and write with `send_message` or `outbox`.

    Its scope needs a `node`, a `caller` and a `language`. It may have `site_refusal`, a function
    that says why the site's settings shut this caller out, if they do now.
    """

    channel_layer_alias = None  # type: ignore[assignment]  # The process has one channel for all.

    node: Node
    outbox: Outbox
    player_id: int | None
    _direct: DirectPipe | None = None
    _counted_as: str | None = None
    """The player or address whose open sockets include this one."""

    async def opened(self) -> None:
        """The socket is accepted, and within the limits."""

    def received(self, message: Json) -> None:
        """Handle a message that is within the limits. Raise `Refused` to answer with that.

        A move goes on in `MatchConsumer.received`, in match_consumer.py.
        """

    # Channels' interface

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.node, self.player_id = scope["node"], scope["caller"].player_id
        self._language: str = scope["language"]
        self._direct = scope.get("extensions", {}).get(DIRECT_PIPE)
        self.outbox = Outbox(self._direct or AsgiPipe(send), self._fell_behind)
        self.limits: Limits = settings.LIMITS
        self._cleanups: list[Callable[[], None]] = []
        try:
            await super().__call__(scope, receive, send)
        finally:
            await self._clean_up()  # Channels skips `disconnect` if the server cancels the task.

    async def dispatch(self, message: Json) -> None:
        """Channels' own would first wait for the ORM's thread, behind any slow query."""
        try:
            await getattr(self, get_handler_name(message))(message)
        except StopConsumer:
            raise
        except Exception:
            self._fail()

    async def connect(self) -> None:
        scope = cast(Json, self.scope)
        if not handshake_allowed(scope):
            await self.close()
            return
        await self.accept()
        self._rate = message_bucket()
        self._ignored_refusals = TokenBucket(IGNORED_REFUSALS_PER_SECOND, IGNORED_REFUSALS)
        self.address_hash = address_hash(scope["client"][0])
        if await self._admit(scope["caller"]):
            await self.opened()
        if self._direct:
            self._direct.on_text = self._read

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        metrics.ASGI_MESSAGES.labels("received").inc()
        if self._direct:
            self._direct.queued -= 1
        self._read(text_data)

    async def disconnect(self, code: int) -> None:
        await self._clean_up()

    # Opening and closing

    async def _admit(self, caller: SocketCaller) -> bool:
        if caller.unchecked:
            self.dismiss(Close.UNAVAILABLE, NO_DATABASE)
            return False
        limits = self.limits
        most = limits.sockets_per_player if self.player_id else limits.sockets_per_address
        who = str(self.player_id or self.address_hash)
        if not self.node.socket_counts.may_open(who, most):
            why = Text(
                "You may open %(most)s connections a minute. Wait a moment.",
                most=limits.socket_opens_per_minute,
            )
            # Clients never come back after `OVER_LIMIT`, and this limit passes by itself.
            self.dismiss(Close.UNAVAILABLE, Refused("rate_limited", why))
            return False
        self._counted_as = who
        metrics.SOCKETS.inc()
        open_sockets = await self.node.socket_counts.change(who, +1)
        if caller.rejected:
            self.dismiss(Close.CREDENTIALS, SIGNED_OUT)
        elif open_sockets > most:
            why = Text("You may have %(most)s connections open. Close some tabs.", most=most)
            self.dismiss(Close.OVER_LIMIT, Refused("too_many_sockets", why))
        elif self.player_id is not None:
            self.listen(f"sockets.{self.player_id}", self._close_on_notice)
        open_consumers.add(self)
        self._close_if_shut_out()
        return not self.outbox.closed

    def on_close(self, cleanup: Callable[[], None]) -> None:
        self._cleanups.append(cleanup)

    def listen(self, topic: str, listener: Listener) -> None:
        """Subscribe for as long as the socket is open."""
        self.on_close(topics.subscribe(topic, listener))

    def dismiss(self, close: Close, reason: Refused) -> None:
        """Say why, and close the socket."""
        if not self.outbox.closed:
            metrics.DROPPED.labels(reason.code).inc()
            self.outbox.close(
                messages.encode({"type": "closing", **self._localized(reason)}), int(close)
            )
            # The client may be slow to answer the close. It is no viewer in the meantime.
            asyncio.get_running_loop().call_soon(self._run_cleanups)

    def _close_on_notice(self, notice: Json) -> None:
        self.dismiss(Close(notice["close"]), Refused.from_json(notice))

    def site_changed(self) -> None:
        """This process has read new settings for the site."""
        self._close_if_shut_out()

    def _close_if_shut_out(self) -> None:
        site_refusal = cast(Json, self.scope).get("site_refusal")
        if site_refusal and (why := site_refusal()):
            self.dismiss(Close.FORBIDDEN, why)

    def _fell_behind(self) -> None:
        self.dismiss(Close.BEHIND, BEHIND)

    def _fail(self) -> None:
        """Call it from an `except` block. Daphne would otherwise log nothing on the direct path."""
        logger.exception("A socket's handler failed")
        self.dismiss(Close.UNAVAILABLE, SERVER_ERROR)

    def _run_cleanups(self) -> None:
        while self._cleanups:
            self._cleanups.pop()()

    async def _clean_up(self) -> None:
        self.outbox.closed = True
        open_consumers.discard(self)
        self._run_cleanups()
        if who := self._counted_as:
            self._counted_as = None
            metrics.SOCKETS.dec()
            await self.node.socket_counts.change(who, -1)

    # Messages

    def _read(self, text: str | None) -> None:
        """Every message comes here, from `receive` or from the direct pipe."""
        if self.outbox.closed:
            return
        message: Json = {}
        try:
            try:
                message = messages.decode(text)
            finally:
                self.charge(1 + len(text or "") // self.limits.message_bytes)
            messages.check_size(text or "", message, self.limits)
            self.received(message)
        except Refused as why:
            given = message.get("id")
            self.send_refusal(given[:ECHOED_ID_LENGTH] if isinstance(given, str) else None, why)
        except Exception:
            self._fail()

    def charge(self, cost: float) -> None:
        """Count work against the socket's rate, or raise `Refused`."""
        if self._rate.take(cost):
            return
        most = self.limits.messages_per_second
        why = Refused("rate_limited", Text("Send at most %(most)s messages a second.", most=most))
        if not self._ignored_refusals.take():
            self.dismiss(Close.OVER_LIMIT, why)
        raise why

    def answer_ping(self, ping: messages.PingMessage) -> None:
        if ping.seq is not None:
            self.outbox.acknowledge(ping.seq)
        self.send_message({"type": "pong", "seq": self.outbox.seq})

    def send_message(self, message: Json) -> None:
        self.outbox.put(messages.encode(message))

    def send_refusal(self, action_id: str | None, why: Refused) -> None:
        self.send_message({"type": "refused", "id": action_id, **self._localized(why)})

    def _localized(self, why: Refused) -> Json:
        with translation.override(self._language):
            return {"code": why.code, "message": localize(why.message)}
