"""Uvicorn in this process, with the node started before it and stopped with it."""

import asyncio
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn import Config, Server
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from games.sockets.pipe import DIRECT_PIPE
from games.web.node_middleware import NodeMiddleware
from games.web.servers import MESSAGE_BYTES, STOP_SECONDS
from games.web.servers.server_pipe import ServerPipe


class UvicornPipe(ServerPipe):
    def __init__(self, protocol: "PipedSocket") -> None:
        super().__init__(protocol.parse)
        self._protocol, self._transport = protocol, protocol.transport

    def _is_open(self) -> bool:
        return not self._protocol.close_sent and not self._transport.is_closing()

    def _queue_text(self, text: str) -> None:
        self._protocol.queue_text(Frame(Opcode.TEXT, text.encode()))

    def write_frames(self, frames: bytes) -> None:
        """`close_sent` need not be checked, since the outbox writes nothing after `hang_up`."""
        if not self._transport.is_closing():
            self._transport.write(frames)

    def unsent_bytes(self) -> int:
        return self._transport.get_write_buffer_size()

    def _close(self, code: int) -> None:
        self._closing = asyncio.create_task(self._protocol.close_with(code))


class PipedSocket(WebSocketsSansIOProtocol):
    """Uvicorn's socket, which offers a `UvicornPipe`."""

    parse = WebSocketsSansIOProtocol.data_received
    queue_text = WebSocketsSansIOProtocol.handle_text

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._pipe = UvicornPipe(self)

    def data_received(self, data: bytes) -> None:
        if self.handshake_complete:
            self._pipe.read(data)
        else:
            self.parse(data)

    def handle_text(self, event: Frame) -> None:
        data = bytes(event.data)
        if event.fin and data.isascii():
            self._pipe.text_received(data.decode())
        else:
            self.queue_text(event)

    def send_receive_event_to_app(self) -> None:
        self._pipe.queued += 1
        super().send_receive_event_to_app()

    async def run_asgi(self) -> None:
        self.scope["extensions"] = {DIRECT_PIPE: cast(Any, self._pipe)}
        await super().run_asgi()

    async def send(self, message: Any) -> None:
        """Uvicorn would keep the handshake's headers for as long as the socket is open."""
        await super().send(message)
        if message["type"] == "websocket.accept":
            self.request.headers.clear()
            self.response.headers.clear()
            cast(list[object], self.scope["headers"]).clear()

    def pause_writing(self) -> None:
        """The outbox bounds what is unsent, and a close must not wait for a stalled reader."""

    async def close_with(self, code: int) -> None:
        with suppress(ClientDisconnected, RuntimeError):  # It is closed already.
            await self.send({"type": "websocket.close", "code": code})
        self.loop.call_later(self.close_timeout, self.transport.abort)


class HttpProtocol(HttpToolsProtocol):
    """Ignores an offer to upgrade to anything but a WebSocket, as Java's client makes of `h2c`.

    httptools stops at the end of such a request's head, and Uvicorn would drop the body. So the
    request is parsed again without the offer.
    """

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        try:
            while data:
                data = self._parse(data)
        except HttpParserError:
            self.send_400_response("Invalid HTTP request received.")

    def _parse(self, data: bytes) -> bytes:
        """Returns what is still to be parsed."""
        try:
            self.parser.feed_data(data)
        except HttpParserUpgrade as upgrade:
            if self._should_upgrade():
                self.handle_websocket_upgrade()
            elif self._has_unwanted_offer():
                head = self._head_without_offer()
                self.parser = HttpRequestParser(self)
                return head + data[upgrade.args[0] :]
        return b""

    def _has_unwanted_offer(self) -> bool:
        """The parser counts CONNECT as an upgrade too, even with no such header."""
        if not self.parser.should_upgrade() or self._should_upgrade():
            return False
        return any(name == b"upgrade" for name, _ in self.headers)

    def _head_without_offer(self) -> bytes:
        version = self.parser.get_http_version().encode()
        first = b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)
        headers = (b"%s: %s" % header for header in self.headers if header[0] != b"upgrade")
        return b"\r\n".join((first, *headers, b"", b""))

    def on_headers_complete(self) -> None:
        if not self._has_unwanted_offer():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self._has_unwanted_offer():
            super().on_message_complete()


class SiteServer(Server):
    def __init__(
        self, config: Config, application: NodeMiddleware, ready: Callable[[], None]
    ) -> None:
        super().__init__(config)
        self._application = application
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._application.start()
        await super().startup(sockets)
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        await self._application.stop()
        await super().shutdown(sockets)


def serve(application: NodeMiddleware, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Serve on a socket that is already listening, until SIGTERM or SIGINT."""
    config = Config(
        application,
        interface="asgi3",
        lifespan="off",
        http=HttpProtocol,
        ws=PipedSocket,
        ws_max_size=MESSAGE_BYTES,
        ws_per_message_deflate=False,
        log_config=None,
        access_log=False,
        proxy_headers=False,
        timeout_graceful_shutdown=STOP_SECONDS,
    )
    # Once it has stopped, Uvicorn sends itself the signal again, and a clean stop would not exit 0.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    SiteServer(config, application, ready).run([listener])
