"""Carries messages between processes over the Redis channel layer. Any of them may be lost."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter
from pydantic_core import PydanticSerializationError

from games.engine import Json
from games.hosting.commands import RoutedCommand
from games.hosting.deliveries import Delivery

logger = logging.getLogger(__name__)

EVERY_SERVER = "site"
"""The channel layer's group that all processes are in."""
MOST_WAITING = 20_000
SEND_SECONDS = 2
ECHO_SECONDS = 0.7


@dataclass(slots=True)
class ToHost:
    match_id: str
    command: Annotated[RoutedCommand, Field(discriminator="kind")]
    kind: Literal["to_host"] = "to_host"


@dataclass(slots=True)
class ToSockets:
    sender: str
    delivery: Annotated[Delivery, Field(discriminator="kind")]
    kind: Literal["to_sockets"] = "to_sockets"


@dataclass(slots=True)
class Notice:
    """A message on one of the `topics`. `sender` is None for a command that is not a server."""

    sender: str | None
    topic: str
    data: Json
    kind: Literal["notice"] = "notice"


Message = ToHost | ToSockets | Notice
_BATCH = TypeAdapter(list[Annotated[Message, Field(discriminator="kind")]])


def pack(messages: list[Message]) -> Json:
    """As JSON, since the layer's own format cannot hold every number that a client can send."""
    return {"type": "relay.batch", "json": _BATCH.dump_json(messages)}


class Relay:
    """One channel for each process. What gathers during one send leaves as one batch."""

    def __init__(self, layer: Any, channel: str) -> None:
        self._layer = layer
        self.channel = channel
        self._waiting: dict[str, list[Message]] = {}
        self._sender: asyncio.Task[None] | None = None
        self._listener: asyncio.Task[None] | None = None
        self._heard = asyncio.Event()

    @classmethod
    async def join(cls, layer: Any) -> "Relay":
        channel = await layer.new_channel("server.")
        await layer.group_add(EVERY_SERVER, channel)
        return cls(layer, channel)

    def send(self, server: str, *messages: Message) -> None:
        """Queue messages for one server, or for `EVERY_SERVER`. They arrive at `Node._receive`."""
        self.send_with_next(server, *messages)
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_waiting())

    def send_with_next(self, server: str, *messages: Message) -> None:
        """Queue messages that can wait for the next `send`, which each heartbeat makes."""
        batch = self._waiting.setdefault(server, [])
        if len(batch) < MOST_WAITING:
            batch += messages

    async def _send_waiting(self) -> None:
        while self._waiting:
            batches, self._waiting = self._waiting, {}
            for server, batch in batches.items():
                send = self._layer.group_send if server == EVERY_SERVER else self._layer.send
                try:
                    async with asyncio.timeout(SEND_SECONDS):
                        await send(server, pack(batch))
                except PydanticSerializationError:
                    logger.exception("A message for another process could not be encoded")
                except Exception as error:
                    logger.debug("Redis lost %d messages: %r", len(batch), error)
        self._sender = None

    def listen(self, receive: Callable[[Message], None]) -> None:
        """Pass each message to `receive`, which is `Node._receive` in node.py."""
        self._listener = asyncio.create_task(self._receive_batches(receive))

    async def _receive_batches(self, receive: Callable[[Message], None]) -> None:
        while True:
            try:
                batch = _BATCH.validate_json((await self._layer.receive(self.channel))["json"])
            except Exception:
                logger.exception("A message on Redis was not ours. Does another site share it?")
                continue
            self._heard.set()
            for message in batch:
                try:
                    receive(message)
                except Exception:
                    logger.exception("A relayed message failed")

    async def works(self) -> bool:
        """Whether an empty batch to ourselves, or any other, comes through."""
        self._heard.clear()
        self.send(self.channel)
        with suppress(TimeoutError):
            # Not `wait_for`, which on Python 3.11 can swallow the heartbeat's cancellation.
            async with asyncio.timeout(ECHO_SECONDS):
                await self._heard.wait()
        return self._heard.is_set()

    async def close(self) -> None:
        """Send what is waiting, and stop listening."""
        if self._sender:
            await self._sender
        if self._listener:
            self._listener.cancel()
