"""Lets a busy server write to each socket once in a pass of the event loop."""

import asyncio
import logging
from typing import Protocol

from games.web.servers.frames import text_frame

logger = logging.getLogger(__name__)

UNGATHERED = 6
"""The first frames of a pass are written at once: enough for one move at a small table."""


class FrameSocket(Protocol):
    """A `ServerPipe`, of server_pipe.py."""

    def write_frames(self, frames: bytes) -> None: ...


class FrameWriter:
    """One for each server. A mover's update and answer, once gathered, take one system call."""

    def __init__(self) -> None:
        self._waiting: dict[FrameSocket, list[bytes]] = {}
        self._frames_in_pass = 0

    def add(self, socket: FrameSocket, text: str) -> None:
        if not self._frames_in_pass:
            asyncio.get_running_loop().call_soon(self._end_pass)
        self._frames_in_pass += 1
        self._waiting.setdefault(socket, []).append(text_frame(text))
        if self._frames_in_pass <= UNGATHERED:
            self.flush()

    def _end_pass(self) -> None:
        self._frames_in_pass = 0
        self.flush()

    def flush(self) -> None:
        waiting, self._waiting = self._waiting, {}
        for socket, frames in waiting.items():
            try:
                socket.write_frames(b"".join(frames))
            except Exception:  # Its client will see the gap in the numbers, and ask for a snapshot.
                logger.exception("A socket could not be written to")
