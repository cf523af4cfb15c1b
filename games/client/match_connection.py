"""One match on a site, followed through its socket."""

import json
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress

from websockets.sync.client import ClientConnection

from games.client.site import FINAL_CLOSES, NETWORK_ERRORS, PING_SECONDS, RETRY_SECONDS, Site
from games.engine import Json, Refused
from games.engine.patch import merge

OUTAGE_SECONDS = 120
"""How long a lost connection is tried again."""
TEMPORARY_REFUSALS = ("unconfirmed", "not_stored", "rate_limited")
UNREADABLE = ("bad_message", "too_large")
"""The site may refuse such a message before it has read its id."""


class MatchConnection:
    """A socket to one match that outlives lost connections, and delivers each action once."""

    def __init__(self, site: Site, match_id: str) -> None:
        self.view: Json = {}
        self.match: Json = {}
        self.seat: int | None = None
        self.events: list[Json] = []
        self.caught_up = False
        """Every frame that has arrived has been read."""
        self._site, self._id = site, match_id
        self._seq = 0
        self._socket: ClientConnection | None = None
        self._unanswered: dict[str, Json] = {}

    def act(self, action: Json) -> None:
        message = {"type": "act", "id": uuid.uuid4().hex, "action": action}
        self._unanswered[str(message["id"])] = message
        self._send(message)

    @property
    def awaits_answer(self) -> bool:
        return bool(self._unanswered)

    def count_moves(self) -> int:
        """Asks the API, since the socket counts every action, a setup's too."""
        moves: int = self._site.call(f"matches/{self._id}")["moves"]
        return moves

    def _send(self, message: Json) -> None:
        if self._socket:
            with suppress(*NETWORK_ERRORS):  # The next read meets the same failure.
                self._socket.send(json.dumps(message))

    def follow(self, wake_seconds: float = PING_SECONDS) -> Iterator[Refused | None]:
        """Yields after each change, and each refusal of an action, up to the end of the match.

        It also yields once it has `caught_up`, and again after each `wake_seconds` of silence.
        """
        heard = time.monotonic()
        while "result" not in self.match:
            try:
                with self._site.open_socket(f"matches/{self._id}") as self._socket:
                    for frame in self._frames(self._socket, min(wake_seconds, PING_SECONDS)):
                        heard, self.caught_up = time.monotonic(), frame is None
                        yield None if frame is None else self._read(frame)
                        if "result" in self.match:
                            return
            except NETWORK_ERRORS:
                if self._socket and self._socket.close_code in FINAL_CLOSES:
                    raise
                if time.monotonic() - heard > OUTAGE_SECONDS:
                    raise
                time.sleep(RETRY_SECONDS)

    def _frames(self, socket: ClientConnection, wake_seconds: float) -> Iterator[Json | None]:
        """Each frame, and after the first snapshot None whenever no more have arrived."""
        pinged, has_snapshot, wait = time.monotonic(), False, 0.0
        while True:
            if time.monotonic() - pinged >= PING_SECONDS:
                pinged = time.monotonic()
                self._send({"type": "ping", "seq": self._seq})
            try:
                frame = json.loads(socket.recv(wait))
            except TimeoutError:
                frame = None
            wait = 0 if frame else wake_seconds
            has_snapshot = has_snapshot or (frame is not None and frame["type"] == "snapshot")
            if has_snapshot:
                yield frame

    def _read(self, frame: Json) -> Refused | None:
        kind = frame["type"]
        if kind == "snapshot":
            self.seat, self.events = frame.get("seat"), self._events_until(frame["step"])
            self._seq, self.view, self.match = frame["seq"], frame["view"], frame["match"]
            for message in self._unanswered.values():
                self._send(message)
        elif kind == "update" and frame["seq"] == self._seq + 1:
            self._seq, self.view = frame["seq"], merge(self.view, frame["patch"])
            self.match = merge(self.match, frame.get("match") or {})
            self.events += frame["events"]
        elif kind in ("update", "pong") and frame["seq"] > self._seq:
            self._send({"type": "sync"})
        elif kind in ("ok", "refused") and frame["id"] in self._unanswered:
            if frame.get("code") in TEMPORARY_REFUSALS:
                time.sleep(RETRY_SECONDS)
                self._send(self._unanswered[frame["id"]])
                return None
            del self._unanswered[frame["id"]]
            return Refused(frame["code"], frame["message"]) if kind == "refused" else None
        elif kind == "refused" and frame["code"] in UNREADABLE and self._unanswered:
            del self._unanswered[next(iter(self._unanswered))]
            return Refused(frame["code"], frame["message"])
        return None

    def _events_until(self, step: int) -> list[Json]:
        """Later ones are left out, since the updates that follow a snapshot bring them."""
        past = self._site.call(f"matches/{self._id}/events")
        return [e for e, at in zip(past["events"], past["steps"], strict=True) if at <= step]
