"""Small notices between the parts of the site, across processes. Delivery can fail."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction
from django.dispatch import receiver

from games.cluster.relay import EVERY_SERVER, Notice, Relay, pack
from games.engine import Json
from games.signals import match_ended

MATCHES = "matches"
"""`{id}` of a match that was created, started or ended, or whose seats changed."""
SITE_CHANGED = "site"
"""This process has read new settings for the site."""

Listener = Callable[[Json], None]

logger = logging.getLogger(__name__)


class Topics:
    """Like a Django signal, but heard in every process, and on the event loop."""

    def __init__(self) -> None:
        self._listeners: dict[str, dict[Listener, None]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._relay: Relay | None = None

    def attach(self, relay: Relay | None) -> None:
        """This process has begun to serve. Call it on the event loop.

        It is never undone. A request that outlives the server would otherwise publish as a command
        does, and wait for ever on a loop that has stopped.
        """
        self._loop, self._relay = asyncio.get_running_loop(), relay

    def subscribe(self, topic: str, listener: Listener) -> Callable[[], None]:
        """Returns the function that unsubscribes."""
        self._listeners.setdefault(topic, {})[listener] = None

        def unsubscribe() -> None:
            listeners = self._listeners.get(topic, {})
            listeners.pop(listener, None)
            if not listeners:
                self._listeners.pop(topic, None)

        return unsubscribe

    def publish(self, topic: str, data: Json) -> None:
        """Tell every process's listeners. Any thread may call this, and so may a command."""
        if self._loop is not None:
            with suppress(RuntimeError):  # The loop has closed, and the notice is lost.
                self._loop.call_soon_threadsafe(self._publish_from_loop, topic, data)
        elif (layer := get_channel_layer()) is not None:
            async_to_sync(layer.group_send)(EVERY_SERVER, pack([Notice(None, topic, data)]))

    def publish_here(self, topic: str, data: Json) -> None:
        """Tell this process's listeners alone, if it serves. Any thread may call this."""
        if self._loop is not None:
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self.deliver, topic, data)

    def publish_on_commit(self, topic: str, data: Json) -> None:
        transaction.on_commit(lambda: self.publish(topic, data))

    def _publish_from_loop(self, topic: str, data: Json) -> None:
        self.deliver(topic, data)
        if self._relay:
            self._relay.send(EVERY_SERVER, Notice(self._relay.channel, topic, data))

    def deliver(self, topic: str, data: Json) -> None:
        """Tell this process's listeners."""
        for listener in list(self._listeners.get(topic, ())):
            try:
                listener(data)
            except Exception:
                logger.exception("A listener to %s failed", topic)


topics = Topics()


@receiver(match_ended)
def _announce_end(match_id: str, **_: Any) -> None:
    topics.publish(MATCHES, {"id": match_id})
