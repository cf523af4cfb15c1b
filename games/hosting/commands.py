"""What a host is asked to do. `kind` tells the types apart when one crosses Redis."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.engine import Json
from games.policy.visibility import Role


class Viewer(NamedTuple):
    """One socket at one match: a player's or a spectator's."""

    server: str
    socket: int
    player_id: int | None
    role: Role
    revision: int
    """The match's revision when the role was given. A host with an older row reads it again."""
    by_token: bool = False
    """Signed in with a bearer token, as programs are and pages are not."""
    language: str = "en"


# From one viewer


@dataclass(slots=True)
class Act:
    viewer: Viewer
    id: str
    seat: int | None
    """None if the client named none."""
    action: Json
    kind: Literal["act"] = "act"


@dataclass(slots=True)
class Signal:
    """Passes on something that is not stored, such as a cursor."""

    viewer: Viewer
    seat: int | None
    data: str
    """Encoded JSON."""
    kind: Literal["signal"] = "signal"


@dataclass(slots=True)
class Sync:
    """Asks for a snapshot. It is also how a viewer arrives."""

    viewer: Viewer
    kind: Literal["sync"] = "sync"


@dataclass(slots=True)
class ReportLag:
    viewer: Viewer
    milliseconds: float
    kind: Literal["lag"] = "lag"


@dataclass(slots=True)
class Disconnect:
    viewer: Viewer
    kind: Literal["disconnect"] = "disconnect"


# From a server


@dataclass(slots=True)
class ListViewers:
    """Another server's viewers, sent each second so that lost messages are made up for."""

    server: str
    viewers: list[tuple[Viewer, int | None]]
    """Each with the `seq` of its last frame, or None if this host has sent it none."""
    kind: Literal["viewers"] = "viewers"


@dataclass(slots=True)
class ServerStopping:
    """Another server is about to close its sockets."""

    server: str
    kind: Literal["stopping"] = "stopping"


@dataclass(slots=True)
class Wake:
    """Does nothing itself. Like every command, it is followed by a check of the deadlines."""

    kind: Literal["wake"] = "wake"


# From the host's own process


@dataclass(slots=True)
class BotDecided:
    seat: int
    request: int
    """Which of the seat's requests for a decision this answers."""
    actions: list[Json]
    """Empty if the bot had nothing to do, or raised."""


class Refresh:
    """The match's row has changed."""


class Stop:
    """This server is stopping."""


ViewerCommand = Act | Signal | Sync | ReportLag | Disconnect
RoutedCommand = ViewerCommand | ListViewers | ServerStopping | Wake
"""Those that may have to cross to another process."""
HostCommand = RoutedCommand | BotDecided
Command = HostCommand | Refresh | Stop
