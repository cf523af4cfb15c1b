"""This process's match sockets, and the way from a host to them or to another process's."""

import itertools
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Protocol

from games.cluster.relay import Relay, ToSockets
from games.engine import Refused
from games.hosting.commands import Viewer
from games.hosting.deliveries import Answer, Close, Delivery, Frame, Transport
from games.policy.visibility import Role


class Consumer(Protocol):
    """The end of a delivery's way. The site's is `games.sockets.match_consumer.MatchConsumer`."""

    def send_frame(self, frame: Frame) -> None: ...

    def send_answer(self, action_id: str, refusal: Refused | None) -> None: ...

    def dismiss(self, close: Close, reason: Refused) -> None: ...


@dataclass(slots=True, eq=False)
class MatchSocket:
    match_id: str
    viewer: Viewer
    consumer: Consumer
    introduced: bool = False
    """Whether it has asked its host for anything. A spectator may be kept waiting first."""
    relayed_seq: int | None = None
    """Of the last frame from a host in another process. None until that host has sent one."""
    unanswered: dict[str, float] = field(default_factory=dict)
    """When each action set out for a host that is not running in this process."""


class SocketRegistry(Transport):
    def __init__(self, server: str, relay: Relay | None) -> None:
        self.server = server
        self._relay = relay
        self._numbers = itertools.count()
        self.by_number: dict[int, MatchSocket] = {}
        self._by_match: dict[str, set[MatchSocket]] = {}

    def add(
        self,
        consumer: Consumer,
        match_id: str,
        player_id: int | None,
        role: Role,
        revision: int,
        by_token: bool = False,
        language: str = "en",
    ) -> MatchSocket:
        number = next(self._numbers)
        viewer = Viewer(self.server, number, player_id, role, revision, by_token, language)
        socket = self.by_number[viewer.socket] = MatchSocket(match_id, viewer, consumer)
        self._by_match.setdefault(match_id, set()).add(socket)
        return socket

    def remove(self, socket: MatchSocket) -> None:
        del self.by_number[socket.viewer.socket]
        self._by_match[socket.match_id].remove(socket)
        if not self._by_match[socket.match_id]:
            del self._by_match[socket.match_id]

    def at_match(self, match_id: str) -> Collection[MatchSocket]:
        return self._by_match.get(match_id, ())

    def addressed_by(self, delivery: Delivery) -> list[MatchSocket]:
        """Those of a delivery's sockets that are still open."""
        numbers = delivery.sockets if isinstance(delivery, Frame) else [delivery.socket]
        return [socket for number in numbers if (socket := self.by_number.get(number))]

    def deliver(self, server: str, delivery: Delivery) -> None:
        if server != self.server:
            if self._relay:
                self._relay.send(server, ToSockets(self.server, delivery))
            return
        if isinstance(delivery, Frame):
            for number in delivery.sockets:
                if socket := self.by_number.get(number):
                    socket.consumer.send_frame(delivery)
        elif socket := self.by_number.get(delivery.socket):
            if isinstance(delivery, Answer):
                socket.unanswered.pop(delivery.action_id, None)
                socket.consumer.send_answer(delivery.action_id, delivery.refusal)
            else:
                socket.consumer.dismiss(delivery.close, delivery.reason)
