"""Writes to each socket once in a pass of the event loop, however many messages it is sent."""

import asyncio
import logging
from typing import Protocol

from games.web.servers.frames import text_frame

logger = logging.getLogger(__name__)


class FrameSocket(Protocol):
    """A `PipedSocket` of daphne.py or uvicorn.py."""

    def write_frames(self, frames: bytes) -> None: ...


class FrameWriter:
    """One for each server.

    A move and its answer then share a system call, and the hosts' work is not broken up by others.
    """

    def __init__(self) -> None:
        self._waiting: dict[FrameSocket, list[bytes]] = {}

    def add(self, socket: FrameSocket, text: str) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self.flush)
        self._waiting.setdefault(socket, []).append(text_frame(text))

    def flush(self) -> None:
        waiting, self._waiting = self._waiting, {}
        for socket, frames in waiting.items():
            try:
                socket.write_frames(b"".join(frames))
            except Exception:  # Its client will see the gap in the numbers, and ask for a snapshot.
                logger.exception("A socket could not be written to")
