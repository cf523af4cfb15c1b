"""What hosts and hubs say to each other. All of it survives the trip through Redis."""

from typing import Any, NamedTuple, Protocol

from games.hosting.bot_pool import BotPool
from games.hosting.outages import Outages
from games.storage.batch_writer import BatchWriter


class Visitor(NamedTuple):
    """One socket."""

    server: str
    socket: int
    player_id: int | None
    revision: int
    """The match's revision when the socket opened: a host that has seen less must catch up."""


class Command(NamedTuple):
    """A host's input. `kind` names its `on_` method."""

    kind: str
    visitor: Visitor | None = None
    data: Any = None


class Delivery(NamedTuple):
    """One encoded frame for some of a server's sockets."""

    sockets: list[int]
    text: str
    seq: int | None = None
    answers: str | None = None
    """The id of the action that this frame answers."""


class Venue(Protocol):
    """What a host needs of the process that it runs in."""

    name: str
    journal: BatchWriter
    thinkers: BotPool
    outages: Outages

    def deliver(self, server: str, delivery: Delivery) -> None: ...

    def dismiss(self, visitor: Visitor, close: int, code: str, message: str) -> None:
        """Close a socket."""
