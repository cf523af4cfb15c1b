"""What a host sends to its viewers. `kind` tells the types apart when one crosses Redis."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, Literal, Protocol

from pydantic import PlainSerializer, PlainValidator

from games.engine import Audience, Refused, Text

Refusal = Annotated[Refused, PlainValidator(Refused.from_json), PlainSerializer(Refused.as_json)]

UNCONFIRMED = Refused("unconfirmed", Text("The server could not confirm that. Send it again."))
NO_SUCH_MATCH = Refused("not_found", Text("There is no such match."))


class Close(IntEnum):
    """The codes with which a socket is closed."""

    ROLE_CHANGED = 4000
    CREDENTIALS = 4001
    FORBIDDEN = 4003
    NOT_FOUND = 4004
    BEHIND = 4008
    OVER_LIMIT = 4029
    UNAVAILABLE = 4503


@dataclass(slots=True)
class Frame:
    """A snapshot, update or signal, encoded once for all the sockets of one audience."""

    sockets: list[int]
    audience: Audience
    text: str
    seq: int | None
    """None for a signal, which is not numbered."""
    kind: Literal["frame"] = "frame"


@dataclass(slots=True)
class Answer:
    """The answer to an action. It is not encoded yet, since each reader has their own language."""

    socket: int
    action_id: str
    refusal: Refusal | None
    kind: Literal["answer"] = "answer"


@dataclass(slots=True)
class Dismissal:
    """Closes a socket."""

    socket: int
    close: Close
    reason: Refusal
    kind: Literal["dismissal"] = "dismissal"


Delivery = Frame | Answer | Dismissal


class Transport(Protocol):
    """Carries deliveries to sockets. The site's is `games.cluster.sockets.SocketRegistry`."""

    server: str
    """The name of the process that the host runs in."""

    def deliver(self, server: str, delivery: Delivery) -> None: ...
