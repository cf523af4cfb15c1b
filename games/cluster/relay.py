"""Carries messages between processes over the Redis channel layer. Any of them may be lost."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from games.cluster.topics import GROUP

logger = logging.getLogger(__name__)

MOST_WAITING = 20_000
SEND_SECONDS = 2
ECHO_SECONDS = 0.7


class Relay:
    """One channel for each process. What gathers during one send leaves as one message."""

    def __init__(self, layer: Any, name: str, receive: Callable[[list[Any]], None]) -> None:
        self._layer = layer
        self.name = name
        self._receive = receive
        self._waiting: dict[str, list[Any]] = {}
        self._sender: asyncio.Task[None] | None = None
        self._heard = asyncio.Event()
        self._listener = asyncio.create_task(self._listen())

    @staticmethod
    async def subscribe(layer: Any) -> str:
        """A new channel, which also hears what is sent to all."""
        name: str = await layer.new_channel("server.")
        await layer.group_add(GROUP, name)
        return name

    async def works(self) -> bool:
        """Whether a message to ourselves, or any other, comes through."""
        self._heard.clear()
        self.send(self.name, "echo")
        with suppress(TimeoutError):
            await asyncio.wait_for(self._heard.wait(), ECHO_SECONDS)
        return self._heard.is_set()

    def send(self, server: str, *message: Any) -> None:
        """Queue a message for one server, or with `GROUP` for all."""
        batch = self._waiting.setdefault(server, [])
        if len(batch) < MOST_WAITING:
            batch.append(message)
        if self._sender is None:
            self._sender = asyncio.create_task(self._flush())

    async def _flush(self) -> None:
        while self._waiting:
            batches, self._waiting = self._waiting, {}
            for server, batch in batches.items():
                send = self._layer.group_send if server == GROUP else self._layer.send
                try:
                    async with asyncio.timeout(SEND_SECONDS):
                        await send(server, {"batch": batch})
                except Exception as error:
                    logger.debug("Redis lost %d messages: %r", len(batch), error)
        self._sender = None

    async def _listen(self) -> None:
        while True:
            try:
                batch = list((await self._layer.receive(self.name))["batch"])
            except Exception:
                logger.exception("A message on Redis was not ours. Does another site share it?")
                continue
            self._heard.set()
            for message in batch:
                try:
                    self._receive(message)
                except Exception:
                    logger.exception("A relayed message failed")

    async def close(self) -> None:
        if self._sender:
            await self._sender
        self._listener.cancel()
