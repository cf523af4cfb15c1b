"""Daphne in this process, with the node started before it and stopped with it."""

import asyncio
import logging
import signal
import socket
import time
from collections.abc import Callable
from typing import Any, ClassVar, cast

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.server import Server, twisted_loop
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet import defer, tcp
from twisted.internet import reactor as installed_reactor
from twisted.logger import globalLogPublisher
from twisted.web.http_headers import Headers

from games.sockets.pipe import DIRECT_PIPE
from games.web.node_middleware import NodeMiddleware
from games.web.request_checks import refuse_body
from games.web.servers import MESSAGE_BYTES, STOP_SECONDS
from games.web.servers.server_pipe import ServerPipe
from games.web.servers.static_answers import Question, StaticAnswers, answer_of, question_of

MOST_UNSENT_BYTES = 256 * 1024
"""Of a streamed response. Past this, its next part waits for the client to read."""
RECHECK_SECONDS = 0.02
ACCEPTS_AT_ONCE = 8
"""In one pass of the event loop. The rest wait in the kernel, where they delay no move."""
HANDSHAKE_SECONDS = 30
"""For the site to accept a socket. Dropping one that waits in a crowd only makes it come again."""

reactor: Any = installed_reactor
logger = logging.getLogger(__name__)


def _log_failures(event: dict[str, Any]) -> None:
    if failure := event.get("log_failure"):
        logger.error("Twisted caught an exception:\n%s", failure.getTraceback())


def _unsent_bytes(transport: Any) -> int:
    return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)


def _write_now(transport: Any, data: bytes) -> None:
    """Twisted's `write` waits for a pass of the event loop, so first try the socket itself."""
    sent = 0 if _unsent_bytes(transport) else transport.writeSomeData(data)
    # In place of a count comes an error for a lost connection, which `write` then deals with.
    if unsent := data[sent:] if isinstance(sent, int) else data:
        transport.write(unsent)


class DaphnePipe(ServerPipe):
    def __init__(self, protocol: "PipedSocket") -> None:
        super().__init__(protocol._dataReceived)
        self._protocol, self._transport = protocol, protocol.transport

    def _is_open(self) -> bool:
        return bool(self._protocol.state == WebSocketProtocol.STATE_OPEN)

    def _queue_text(self, text: str) -> None:
        self._protocol.queue_message(text.encode(), binary=False)

    def write_frames(self, frames: bytes) -> None:
        if self._is_open():
            _write_now(self._transport, frames)

    def unsent_bytes(self) -> int:
        return _unsent_bytes(self._transport)

    def _close(self, code: int) -> None:
        self._protocol.serverClose(code)  # Autobahn drops a client that does not answer.


class PipedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Daphne's socket, which offers a `DaphnePipe`."""

    CONFIG_ATTRS: ClassVar[list[str]]

    @classmethod
    def share_options_of(cls, factory: Any) -> None:
        """Autobahn would copy them to each socket, and format them for a log that nobody reads."""
        for name in cls.CONFIG_ATTRS:
            if not hasattr(cls, name):
                setattr(cls, name, staticmethod(getattr(factory, name)))  # One is a function.
        cls.CONFIG_ATTRS = []

    def onOpen(self) -> None:
        """Autobahn would keep the handshake's text for as long as the socket is open."""
        super().onOpen()
        self.http_headers.clear()
        self.http_request_data = self.http_response_data = None

    def connectionMade(self) -> None:
        super().connectionMade()
        self.pipe = DaphnePipe(self)

    def dataReceived(self, data: bytes) -> None:
        if self.state == self.STATE_OPEN:
            self.last_ping = time.time()
            self.pipe.read(data)
        else:
            self._dataReceived(data)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if isBinary:
            self.queue_message(payload, isBinary)
        else:
            self.pipe.text_received(payload.decode())

    def queue_message(self, payload: bytes, binary: bool) -> None:
        self.pipe.queued += 1
        super().onMessage(payload, binary)


class CheckedRequest(WebRequest):  # type: ignore[misc]
    """Daphne would take in a whole body before the site could refuse it."""

    requestHeaders: Headers
    _question: Question | None = None

    def requestReceived(self, *request_line: bytes) -> None:
        """Twisted would parse a form on the event loop, for nobody, and answer a bad one itself."""
        self._parsePOSTFormSubmission = False
        super().requestReceived(*request_line)

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        given = self.requestHeaders
        headers = [(name.lower(), values[-1]) for name, values in given.getAllRawHeaders()]
        if refusal := refuse_body(length, given.hasHeader(b"transfer-encoding"), headers):
            status, body = refusal
            head = f"HTTP/1.1 {status} {status.phrase}\r\nContent-Type: application/json\r\n"
            self.channel.transport.write(f"{head}Connection: close\r\n\r\n".encode() + body)
            self.channel.loseConnection()

    def process(self) -> None:
        self._question = question_of(self)
        if self._question and (answer := self.server.static_answers.get(self._question)):
            _write_now(self.transport, answer)
            self.startedWriting = True
            self.finish()
            return
        super().process()
        if self.transport is None:  # It lives as long as its WebSocket, but is not read again.
            self.requestHeaders = Headers()

    def handle_reply(self, message: dict[str, Any]) -> None:
        super().handle_reply(message)
        if (
            self._question
            and self.finished
            and (answer := answer_of(self, message.get("body", b"")))
        ):
            self.server.static_answers.keep(self._question, answer)

    def is_backed_up(self) -> bool:
        channel = getattr(self, "channel", None)  # Twisted takes it away with the connection.
        return channel is not None and _unsent_bytes(channel.transport) > MOST_UNSENT_BYTES


class CheckedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: Any) -> Any:
        protocol = super().buildProtocol(addr)
        protocol.requestFactory = CheckedRequest
        return protocol

    def log(self, request: Any) -> None:
        """Twisted would write a line for each request, to a log that Daphne discards."""


class PacedPort(tcp.Port):
    """Twisted would accept a hundred connections at once, and more each time that many wait."""

    def doRead(self) -> None:
        self.numberAccepts = ACCEPTS_AT_ONCE
        super().doRead()  # type: ignore[no-untyped-call]


class SiteServer(Server):  # type: ignore[misc]
    def __init__(
        self, application: NodeMiddleware, listener: socket.socket, ready: Callable[[], None]
    ):
        super().__init__(
            application,
            endpoints=["none"],  # Daphne insists on one. It is cleared below: see `_accept`.
            signal_handlers=False,
            ready_callable=self._accept,
            websocket_handshake_timeout=HANDSHAKE_SECONDS,
            websocket_connect_timeout=HANDSHAKE_SECONDS,
            websocket_max_message_size=MESSAGE_BYTES,
            websocket_max_frame_size=MESSAGE_BYTES,
        )
        self.endpoints: list[str] = []
        self.static_answers = StaticAnswers()
        self._listener = listener
        self._ready = ready
        self._stopping = False

    def run(self) -> None:
        asyncio.set_event_loop(twisted_loop)
        twisted_loop.run_until_complete(self.application.start())
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: twisted_loop.call_soon_threadsafe(self._stop_once))
        # Daphne discards Twisted's log, and with it any exception that a callback raises.
        globalLogPublisher.addObserver(cast(Any, _log_failures))
        super().run()

    def _accept(self) -> None:
        listener = self._listener
        self.ws_factory.protocol = PipedSocket
        PipedSocket.share_options_of(self.ws_factory)
        self._port = PacedPort._fromListeningDescriptor(  # type: ignore[no-untyped-call]
            reactor, listener.fileno(), listener.family, CheckedFactory(self)
        )
        self._port.startListening()
        listener.close()
        self._ready()

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, PipedSocket):
            scope["extensions"] = {DIRECT_PIPE: protocol.pipe}
        return super().create_application(protocol, scope)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        """Daphne alone would keep in memory all that a slow client has yet to read."""
        await super().handle_reply(protocol, message)
        while message.get("more_body") and protocol.is_backed_up():  # noqa: ASYNC110
            await asyncio.sleep(RECHECK_SECONDS)

    def _stop_once(self) -> None:
        if not self._stopping:
            self._stopping = True
            self.stop()

    def kill_all_applications(self) -> "defer.Deferred[None]":
        """Daphne's hook for shutdown. The reactor runs until the result fires."""
        return defer.Deferred.fromFuture(twisted_loop.create_task(self._shut_down()))

    async def _shut_down(self) -> None:
        self._port.stopListening()
        await self.application.stop()
        details = self.connections.values()
        tasks = [each["application_instance"] for each in details if "application_instance" in each]
        for task in tasks:
            task.cancel()
        if tasks:
            await asyncio.wait(tasks, timeout=STOP_SECONDS)


def serve(application: NodeMiddleware, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Serve on a socket that is already listening, until SIGTERM or SIGINT."""
    SiteServer(application, listener, ready).run()
