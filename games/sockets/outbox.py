"""What one socket is sent, and how much of that it has yet to read."""

from collections.abc import Callable
from typing import Protocol

from django.conf import settings

from games import metrics
from games.sockets.messages import Close, encode

PIPE = "siegehall.pipe"
"""The ASGI extension that holds a socket's `Pipe`."""


class Pipe(Protocol):
    """A way to a socket that never waits. It does nothing once the socket is closing.

    ASGI's own `send` would need a task for each socket, would frame a broadcast again for each
    viewer, and cannot tell how much a client has left unread.
    """

    on_text: Callable[[str], None] | None
    """Once set, it is given text messages as they arrive, whenever none waits in ASGI's queue."""

    def write_text(self, text: str) -> None: ...

    def unsent_bytes(self) -> int: ...

    def hang_up(self, code: int) -> None:
        """Close after what is written, or soon in any case."""


class Outbox:
    """Never blocks its caller, and drops a client that falls too far behind.

    What is outstanding is counted until the client acknowledges it, not until it is written.
    """

    __slots__ = ("_acknowledged", "_mark", "_pipe", "_sent", "closed", "seq")

    def __init__(self, pipe: Pipe) -> None:
        self._pipe = pipe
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
        if self._sent - self._acknowledged > settings.LIMITS.unread_bytes:
            self.close(Close.BEHIND, "behind", "You fell too far behind. Read, and send pings.")
        else:
            self._pipe.write_text(text)

    def acknowledge(self, seq: int) -> None:
        """The client says that it has read up to update `seq`. What is still here, it has not."""
        marked_seq, marked_bytes = self._mark
        if seq >= min(marked_seq, self.seq):
            claimed = self._sent if seq == self.seq else marked_bytes
            self._acknowledged = min(claimed, self._sent - self._pipe.unsent_bytes())
            self._mark = (self.seq, self._sent)

    def close(self, close: int, code: str, message: str) -> None:
        """Say why, and close."""
        if not self.closed:
            self.closed = True
            metrics.DROPPED.labels(code).inc()
            self._pipe.write_text(encode({"type": "closing", "code": code, "message": message}))
            self._pipe.hang_up(int(close))

    def discard(self) -> None:
        """The socket has gone."""
        self.closed = True
