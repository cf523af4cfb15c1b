"""What one socket is waiting to be sent."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from games.engine import Json
from games.limits import LIMITS
from games.live.wire import Close, encode

Send = Callable[[Json], Awaitable[None]]


class Outbox:
    """Never blocks its caller, and drops a client that falls too far behind.

    Daphne buffers without limit, so what is outstanding is counted until the client acknowledges
    it, not until it is written.
    """

    __slots__ = ("_acknowledged", "_mark", "_queue", "_send", "_sent", "_writer", "closed", "seq")

    def __init__(self, send: Send) -> None:
        self._send = send
        self._queue: deque[Json] = deque()
        self._writer: asyncio.Task[None] | None = None
        self._sent = 0
        self._acknowledged = 0
        self._mark = (0, 0)
        """The `seq`, and the bytes sent, when the client last caught up with the mark before."""
        self.seq = 0
        self.closed = False

    def put(self, text: str, seq: int | None = None) -> None:
        if self.closed:
            return
        if seq is not None:
            self.seq = seq
        self._sent += len(text)
        if self._sent - self._acknowledged > LIMITS.unread_bytes:
            self._queue.clear()
            self.close(Close.BEHIND, "behind", "You fell too far behind. Read, and send pings.")
        else:
            self._push({"type": "websocket.send", "text": text})

    def acknowledge(self, seq: int) -> None:
        """The client has read up to update `seq`."""
        marked_seq, marked_bytes = self._mark
        if seq >= min(marked_seq, self.seq):
            self._acknowledged = self._sent if seq == self.seq else marked_bytes
            self._mark = (self.seq, self._sent)

    def close(self, close: int, code: str, message: str) -> None:
        """Say why, and close once all that is queued has gone."""
        if not self.closed:
            self.closed = True
            text = encode({"type": "closing", "code": code, "message": message})
            self._push({"type": "websocket.send", "text": text})
            self._push({"type": "websocket.close", "code": int(close)})

    def discard(self) -> None:
        """The socket has gone."""
        self.closed = True
        self._queue.clear()

    def _push(self, message: Json) -> None:
        self._queue.append(message)
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())

    async def _write(self) -> None:
        # Each server raises its own error for a socket that has just closed.
        with suppress(Exception):
            while self._queue:
                await self._send(self._queue.popleft())
        self._writer = None
