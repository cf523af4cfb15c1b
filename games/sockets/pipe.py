"""How a socket is written to: through plain ASGI, or directly where the server allows it."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Protocol

from autobahn.exception import Disconnected

from games import metrics
from games.engine import Json
from games.hosting.deliveries import Close

logger = logging.getLogger(__name__)

DIRECT_PIPE = "siegehall.pipe"
"""The ASGI extension under which `siegehall serve` offers a socket's `DirectPipe`."""


class Pipe(Protocol):
    """Writes to a socket without ever making its caller wait.

    It is an `AsgiPipe`, below, or a `ServerPipe` of games/web/servers/server_pipe.py.
    """

    def write_text(self, text: str) -> None: ...

    def unsent_bytes(self) -> int: ...

    def hang_up(self, code: int) -> None:
        """Close after what has been written."""


class DirectPipe(Pipe, Protocol):
    """A way straight into the server. It needs no task, and frames a broadcast only once."""

    on_text: Callable[[str], None] | None
    """Once set, it is called with each text message, unless that would overtake a `queued` one."""
    queued: int
    """Messages that went to ASGI's `receive` instead. The consumer counts each one off."""


class AsgiPipe(Pipe):
    """Queues messages for ASGI's `send`. It has a task only while there are some."""

    def __init__(self, send: Callable[[Json], Awaitable[None]]) -> None:
        self._send = send
        self._waiting: deque[Json] = deque()
        self._unsent = 0
        self._sender: asyncio.Task[None] | None = None

    def write_text(self, text: str) -> None:
        metrics.ASGI_MESSAGES.labels("sent").inc()
        self._unsent += len(text)
        self._queue({"type": "websocket.send", "text": text})

    def unsent_bytes(self) -> int:
        return self._unsent

    def hang_up(self, code: int) -> None:
        self._queue({"type": "websocket.close", "code": code})

    def _queue(self, message: Json) -> None:
        self._waiting.append(message)
        self._sender = self._sender or asyncio.create_task(self._send_waiting())

    async def _send_waiting(self) -> None:
        while self._waiting:
            message = self._waiting.popleft()
            try:
                await self._send(message)
            except (
                OSError,
                Disconnected,
            ):  # What Uvicorn and Daphne raise once the client is gone.
                pass
            except Exception:
                logger.exception("A message could not be sent")
                if "text" in message:
                    self._waiting = deque(
                        [{"type": "websocket.close", "code": Close.UNAVAILABLE.value}]
                    )
            self._unsent -= len(message.get("text", ""))
        self._sender = None
