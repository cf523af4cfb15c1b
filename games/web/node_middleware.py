"""Starts and stops this process's `Node` under any ASGI server, and puts it in every scope."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import Any, cast

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest

from games.cluster.node import Node
from games.cluster.startup import permission_to_serve
from games.storage.threads import HEARTBEAT


def node_of(request: HttpRequest) -> Node:
    return cast(Node, cast(ASGIRequest, request).scope["node"])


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
        else:
            node = self._node or await asyncio.shield(self._ask_and_start())
            await self._inner({**scope, "node": node}, receive, send)

    async def _lifespan(self, receive: Any, send: Any) -> None:
        await receive()
        try:
            await self._ask_and_start()
        except Exception as error:
            await send({"type": "lifespan.startup.failed", "message": str(error)})
            raise
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await self.stop()
        await send({"type": "lifespan.shutdown.complete"})

    async def _ask_and_start(self) -> Node:
        async with self._starting:
            if self._node:
                return self._node
            await HEARTBEAT.run(self._permission.close)  # That of a start that failed.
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
