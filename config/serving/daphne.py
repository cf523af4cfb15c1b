"""Daphne in this process, with the live layer started before it and stopped with it."""

import asyncio
import logging
import signal
import socket
from collections.abc import Callable
from typing import Any

from daphne.server import Server, twisted_loop
from twisted.internet import defer
from twisted.internet import reactor as installed_reactor

from games.live import runtime

logger = logging.getLogger(__name__)
reactor: Any = installed_reactor

MESSAGE_BYTES = 2 * 1024 * 1024
"""Daphne has one limit for both directions. Consumers refuse far smaller incoming messages."""
STOP_SECONDS = 10


class SiteServer(Server):  # type: ignore[misc]
    """Serves on a socket that is already listening, until SIGTERM or SIGINT."""

    def __init__(self, application: Any, listener: socket.socket, ready: Callable[[], None]):
        super().__init__(
            application,
            endpoints=["adopted in _accept"],
            signal_handlers=False,
            ready_callable=self._accept,
            websocket_max_message_size=MESSAGE_BYTES,
            websocket_max_frame_size=MESSAGE_BYTES,
        )
        self.endpoints: list[str] = []
        self._listener = listener
        self._ready = ready
        self._stopping = False

    def run(self) -> None:
        asyncio.set_event_loop(twisted_loop)
        twisted_loop.run_until_complete(runtime.start())
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: twisted_loop.call_soon_threadsafe(self._stop_once))
        super().run()

    def _accept(self) -> None:
        listener = self._listener
        self._port = reactor.adoptStreamPort(listener.fileno(), listener.family, self.http_factory)
        listener.close()
        self._ready()

    def _stop_once(self) -> None:
        if not self._stopping:
            self._stopping = True
            self.stop()

    def kill_all_applications(self) -> "defer.Deferred[None]":
        """Daphne's hook for shutdown. The reactor runs until the result fires."""
        return defer.Deferred.fromFuture(twisted_loop.create_task(self._wind_down()))

    async def _wind_down(self) -> None:
        self._port.stopListening()
        try:
            await asyncio.wait_for(runtime.stop(), STOP_SECONDS)
        except Exception:
            logger.exception("The live matches did not stop cleanly")
        details = self.connections.values()
        tasks = [each["application_instance"] for each in details if "application_instance" in each]
        for task in tasks:
            task.cancel()
        if tasks:
            await asyncio.wait(tasks, timeout=STOP_SECONDS)
