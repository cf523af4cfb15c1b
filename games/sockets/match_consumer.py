"""One viewer's socket to a match.

It knows the viewer's role, refuses what that role may not send, checks each action against the
game's schema, and passes on only its own audience's frames. Whether an action is legal is for the
host to say.
"""

import logging
from typing import assert_never, cast
from urllib.parse import parse_qs

import orjson
from django.db import Error

from games.cluster.sockets import Consumer, MatchSocket
from games.engine import FAIR, Audience, Json, Refused, Text
from games.engine.common import parse, parse_common_action
from games.engine.game import AnyGame
from games.hosting.commands import Act, Disconnect, ReportLag, Signal, Sync, ViewerCommand
from games.hosting.deliveries import NO_SUCH_MATCH, Close, Frame
from games.models import Match, Visit
from games.policy.visibility import Role
from games.rate_limit import TokenBucket
from games.sockets import messages
from games.sockets.consumer import NO_DATABASE, JsonConsumer
from games.sockets.handshake import SocketCaller
from games.sockets.messages import ActMessage, PingMessage, SignalMessage, SyncMessage
from games.storage.match_rows import fetch_match

logger = logging.getLogger(__name__)

SNAPSHOT_COST = 10


class MatchConsumer(JsonConsumer, Consumer):
    role: Role
    _audience: Audience
    _game: AnyGame
    _socket: MatchSocket
    _signal_rate: TokenBucket | None = None

    @property
    def match_id(self) -> str:
        return str(cast(Json, self.scope)["url_route"]["kwargs"]["match_id"])

    async def opened(self) -> None:
        query = parse_qs(cast(Json, self.scope).get("query_string", b"").decode("latin-1"))
        # A screen that others can see is a fair spectator, whoever is signed in on it.
        on_show = query.get("audience") == [FAIR]
        viewer_id = None if on_show else self.player_id
        try:
            match = await fetch_match(self.match_id)
            role = match.policy.role_of(viewer_id)
            self.role = Role((), FAIR) if on_show else role
        except (Match.DoesNotExist, ValueError):
            self.dismiss(Close.NOT_FOUND, NO_SUCH_MATCH)
        except Refused as why:
            self.dismiss(Close.FORBIDDEN, why)
        except Error:
            self.dismiss(Close.UNAVAILABLE, NO_DATABASE)
        else:
            if not self.outbox.closed:
                self._join(match, viewer_id)

    def _join(self, match: Match, viewer_id: int | None) -> None:
        self._game, self._audience = match.rules, self.role.audience
        caller: SocketCaller = cast(Json, self.scope)["caller"]
        self._socket = self.node.sockets.add(
            self, match.id, viewer_id, self.role, match.revision, caller.by_token, self._language
        )
        self.on_close(self._leave)
        if self.role.seats or match.policy.waiting:  # A visitor may have come to take a seat.
            self._ask_for_snapshot()
        else:
            self.node.waiting_spectators.add(self._ask_for_snapshot)
        if not match.over:
            self._record_visit()

    def _ask_for_snapshot(self) -> None:
        self._to_host(Sync(self._socket.viewer))

    def _leave(self) -> None:
        self.node.waiting_spectators.discard(self._ask_for_snapshot)
        self._to_host(Disconnect(self._socket.viewer))
        self.node.sockets.remove(self._socket)

    def _record_visit(self) -> None:
        visit = Visit(
            match_id=self.match_id,
            player_id=self.player_id,
            audience=str(self.role.audience),
            address_hash=self.address_hash,
            server=self.node.name,
        )
        self.node.visits.begin(visit)
        self.on_close(lambda: self.node.visits.end(visit))

    # From the client

    def received(self, message: Json) -> None:
        viewer = self._socket.viewer
        match request := messages.validate(messages.MATCH_MESSAGES, message):
            case ActMessage():
                self.role.check_seat(request.seat)
                self._check_schema(request.action)
                self._to_host(Act(viewer, request.id, request.seat, request.action))
            case PingMessage():
                self.answer_ping(request)
                if request.lag is not None and self.role.seats:
                    self._to_host(ReportLag(viewer, request.lag))
            case SignalMessage():
                self._signal(request)
            case SyncMessage():
                self.charge(SNAPSHOT_COST)
                self._ask_for_snapshot()
            case _:
                assert_never(request)

    def _check_schema(self, action: Json) -> None:
        try:
            if not parse_common_action(self._game.actions, action):
                parse(self._game.actions, action)
        except Refused:
            raise
        except Exception:
            return  # A bug in the game's schema. The host will meet it too, and report the fault.

    def _signal(self, signal: SignalMessage) -> None:
        """Signals over the rate are dropped, since the next one replaces them anyway."""
        data, limits = orjson.dumps(signal.data), self.limits
        if len(data) > limits.signal_bytes:
            why = Text("A signal may be %(most)s bytes at most.", most=limits.signal_bytes)
            raise Refused("too_large", why)
        self.role.check_seat(signal.seat)
        if self._signal_rate is None:
            self._signal_rate = TokenBucket(limits.signals_per_second, limits.signals_per_second)
        if self._signal_rate.take():
            self._to_host(Signal(self._socket.viewer, signal.seat, data.decode()))

    def _to_host(self, command: ViewerCommand) -> None:
        self.node.router.send(self._socket, command)

    # From the host

    def send_frame(self, frame: Frame) -> None:
        if frame.audience == self._audience:
            self.outbox.put(frame.text, frame.seq)
        else:
            logger.error(
                "A frame for %s reached a viewer of %s", frame.audience, self.role.audience
            )

    def send_answer(self, action_id: str, refusal: Refused | None) -> None:
        if refusal:
            self.send_refusal(action_id, refusal)
        else:
            self.send_message({"type": "ok", "id": action_id})
