"""What the direct pipes into Daphne and Uvicorn share."""

from abc import abstractmethod
from collections.abc import Callable

from games.sockets.pipe import DirectPipe
from games.web.servers.frame_writer import FrameWriter
from games.web.servers.frames import read_frames

_writer = FrameWriter()


class ServerPipe(DirectPipe):
    """Reads and writes one socket. Keep it small: a broadcast goes through hundreds of these."""

    def __init__(self, parse: Callable[[bytes], None]) -> None:
        """`parse` is the server's own parser, for the frames that `read_frames` passes on."""
        self.on_text: Callable[[str], None] | None = None
        self.queued = 0
        self._parse = parse
        self._between_frames = True

    def read(self, data: bytes) -> None:
        """Take in bytes from a socket whose handshake is complete."""
        if self._between_frames:
            self._between_frames = read_frames(data, self.text_received, self._parse)
        else:
            self._parse(data)

    def text_received(self, text: str) -> None:
        if not self._is_open():
            return
        if self.on_text and not self.queued:
            self.on_text(text)
        else:
            self._queue_text(text)

    def write_text(self, text: str) -> None:
        _writer.add(self, text)

    def hang_up(self, code: int) -> None:
        _writer.flush()
        self._close(code)

    @abstractmethod
    def write_frames(self, frames: bytes) -> None:
        """It does nothing once the socket is closing."""

    @abstractmethod
    def _is_open(self) -> bool: ...

    @abstractmethod
    def _queue_text(self, text: str) -> None:
        """Pass a message to ASGI's `receive`, and count it as `queued`."""

    @abstractmethod
    def _close(self, code: int) -> None: ...
