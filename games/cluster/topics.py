"""Small notices between the parts of the site, across processes. Delivery can fail."""

import asyncio
import logging
from collections.abc import Callable

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from games.engine import Json

GROUP = "site"
MATCHES = "matches"
"""`{id}` of a match that was created, started or ended, or whose seats changed."""

Listener = Callable[[Json], None]

logger = logging.getLogger(__name__)
_listeners: dict[str, dict[Listener, None]] = {}
_loop: asyncio.AbstractEventLoop | None = None
_forward: Callable[[str, Json], None] | None = None


def bind(
    loop: asyncio.AbstractEventLoop | None, forward: Callable[[str, Json], None] | None = None
) -> None:
    """Name the loop that listeners run on, and the way to the other processes."""
    global _loop, _forward
    _loop, _forward = loop, forward


def subscribe(topic: str, listener: Listener) -> Callable[[], None]:
    """Have `listener` called on the event loop with each notice. Returns what ends that."""
    _listeners.setdefault(topic, {})[listener] = None

    def unsubscribe() -> None:
        listeners = _listeners.get(topic, {})
        listeners.pop(listener, None)
        if not listeners:
            _listeners.pop(topic, None)

    return unsubscribe


def publish(topic: str, data: Json) -> None:
    """Tell every process's listeners. Any thread may call this."""
    if _loop is not None:
        _loop.call_soon_threadsafe(_spread, topic, data)
    elif (layer := get_channel_layer()) is not None:
        async_to_sync(layer.group_send)(GROUP, {"batch": [["topic", "", topic, data]]})


def publish_on_commit(topic: str, data: Json) -> None:
    transaction.on_commit(lambda: publish(topic, data))


def _spread(topic: str, data: Json) -> None:
    deliver(topic, data)
    if _forward is not None:
        _forward(topic, data)


def deliver(topic: str, data: Json) -> None:
    """Tell this process's listeners."""
    for listener in list(_listeners.get(topic, ())):
        try:
            listener(data)
        except Exception:
            logger.exception("A listener to %s failed", topic)
