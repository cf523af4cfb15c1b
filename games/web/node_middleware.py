"""Starts and stops this process's `Node` under any ASGI server, and puts it in every scope."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from http import HTTPStatus
from typing import Any, cast

from django.core.handlers.asgi import ASGIRequest
from django.core.management import CommandError
from django.http import HttpRequest

from games.cluster.node import Node
from games.cluster.startup import permission_to_serve
from games.storage.threads import HEARTBEAT

logger = logging.getLogger(__name__)


def node_of(request: HttpRequest) -> Node:
    return cast(Node, cast(ASGIRequest, request).scope["node"])


async def _refuse(scope: Any, send: Any, why: CommandError) -> None:
    """The cause goes to the log alone, since it may name the database or a folder."""
    logger.error("%s", why)
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
        return
    await send({"type": "http.response.start", "status": HTTPStatus.SERVICE_UNAVAILABLE.value})
    await send({"type": "http.response.body", "body": b"The site cannot start. Its log says why."})


class NodeMiddleware:
    """The node starts with ASGI's lifespan, or on Daphne, which has none, at the first connection.

    `siegehall serve` calls `start` and `stop` itself.
    """

    def __init__(self, inner: Callable[..., Awaitable[None]]) -> None:
        self._inner = inner
        self._node: Node | None = None
        self._starting = asyncio.Lock()
        self._permission = ExitStack()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(receive, send)
            return
        try:
            node = self._node or await asyncio.shield(self._start_once())
        except CommandError as why:
            await _refuse(scope, send, why)
        else:
            await self._inner({**scope, "node": node}, receive, send)

    async def _lifespan(self, receive: Any, send: Any) -> None:
        await receive()
        try:
            await self._start_once()
        except Exception as error:
            await send({"type": "lifespan.startup.failed", "message": str(error)})
            raise
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await self.stop()
        await send({"type": "lifespan.shutdown.complete"})

    async def _start_once(self) -> Node:
        async with self._starting:
            if self._node:
                return self._node
            await HEARTBEAT.run(self._permission.close)  # An earlier try may hold the locks.
            await HEARTBEAT.run(
                self._permission.enter_context, permission_to_serve(migrating=False)
            )
            return await self.start()

    async def start(self) -> Node:
        """The caller holds `permission_to_serve`."""
        self._node = await Node.start()
        return self._node

    async def stop(self) -> None:
        if self._node:
            await self._node.stop()
        await HEARTBEAT.run(self._permission.close)
