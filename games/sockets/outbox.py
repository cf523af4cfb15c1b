"""What one socket is sent, and how much of that it has yet to read."""

from collections.abc import Callable

from django.conf import settings

from games.sockets.pipe import Pipe


class Outbox:
    """Never blocks its caller. It calls `on_overflow` if the client falls too far behind.

    Bytes count as unread until the client acknowledges them in a ping, since Daphne accepts any
    amount for writing.
    """

    __slots__ = (
        "_acknowledged",
        "_mark",
        "_most_unread",
        "_on_overflow",
        "_pipe",
        "_sent",
        "closed",
        "seq",
    )

    def __init__(self, pipe: Pipe, on_overflow: Callable[[], None]) -> None:
        self._pipe = pipe
        self._on_overflow = on_overflow
        self._most_unread = settings.LIMITS.unread_bytes
        self._sent = 0
        self._acknowledged = 0
        self._mark = (0, 0)
        """An earlier `seq`, and the bytes sent up to it, for a client that is a little behind."""
        self.seq = 0
        """Of the last numbered message."""
        self.closed = False

    def put(self, text: str, seq: int | None = None) -> None:
        if self.closed:
            return
        if seq is not None:
            self.seq = seq
        self._sent += len(text)
        if self._sent - self._acknowledged > self._most_unread:
            self._on_overflow()
        else:
            self._pipe.write_text(text)

    def acknowledge(self, seq: int) -> None:
        """Bytes still in the send buffer count as unread, whatever `seq` the client claims."""
        marked_seq, marked_bytes = self._mark
        if seq >= min(marked_seq, self.seq):
            claimed = self._sent if seq == self.seq else marked_bytes
            self._acknowledged = min(claimed, self._sent - self._pipe.unsent_bytes())
            self._mark = (self.seq, self._sent)

    def close(self, last_text: str, code: int) -> None:
        """Send one more message, however far behind the client is, and close the socket."""
        self.closed = True
        self._pipe.write_text(last_text)
        self._pipe.hang_up(code)
