"""A Siegehall site, reached through its public API."""

import json
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from games.engine import Json, Refused
from games.engine.patch import merge

PING_SECONDS = 3
HTTP_SECONDS = 30
RETRY_SECONDS = 0.5
OUTAGE_SECONDS = 120
"""How long a lost connection is tried again."""
FINAL_CLOSES = (4001, 4003, 4004, 4029)
TEMPORARY_REFUSALS = ("unconfirmed", "not_stored", "rate_limited")
NETWORK_ERRORS = (OSError, HTTPException, WebSocketException)


class Site:
    def __init__(self, url: str, token: str) -> None:
        self.url = url
        self.authorization = f"Bearer {token}"

    def call(self, path: str, body: Json | None = None) -> Json:
        """GET, or with a body POST. Raises `Refused` for a refusal, or one of `NETWORK_ERRORS`."""
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.url}/api/v1/{path}", data, {"Content-Type": "application/json"})
        request.add_unredirected_header("Authorization", self.authorization)
        try:
            with urlopen(request, timeout=HTTP_SECONDS) as response:
                answer: Json = json.load(response)
        except HTTPError as error:
            if error.code >= 500 or error.headers.get_content_type() != "application/json":
                raise
            refusal = json.load(error)
            raise Refused(refusal.get("code", ""), refusal.get("message", str(error))) from None
        except json.JSONDecodeError:
            raise Refused("bad_site", f"{self.url} does not answer as Siegehall does.") from None
        return answer


class MatchConnection:
    """A socket to one match that outlives lost connections, and delivers each action once."""

    def __init__(self, site: Site, match_id: str) -> None:
        self.view: Json = {}
        self.match: Json = {}
        self.moves: dict[int, Json] = {}
        """The `move` events, by number."""
        self._site, self._id = site, match_id
        self._seq = 0
        self._socket: ClientConnection | None = None
        self._unanswered: dict[str, Json] = {}

    def act(self, action: Json) -> None:
        message = {"type": "act", "id": uuid.uuid4().hex, "action": action}
        self._unanswered[str(message["id"])] = message
        self._send(message)

    def _send(self, message: Json) -> None:
        if self._socket:
            with suppress(*NETWORK_ERRORS):  # The next read meets the same failure.
                self._socket.send(json.dumps(message))

    def follow(self) -> Iterator[Refused | None]:
        """Yields after each change, and each refusal of an action, up to the end of the match."""
        url = f"{self._site.url.replace('http', 'ws', 1)}/ws/v1/matches/{self._id}"
        headers = {"Authorization": self._site.authorization}
        heard = time.monotonic()
        while "result" not in self.match:
            try:
                with connect(url, additional_headers=headers) as self._socket:
                    for frame in self._frames(self._socket):
                        heard = time.monotonic()
                        yield self._read(frame)
                        if "result" in self.match:
                            return
            except NETWORK_ERRORS:
                if self._socket and self._socket.close_code in FINAL_CLOSES:
                    raise
                if time.monotonic() - heard > OUTAGE_SECONDS:
                    raise
                time.sleep(RETRY_SECONDS)

    def _frames(self, socket: ClientConnection) -> Iterator[Json]:
        pinged = time.monotonic()
        while True:
            if time.monotonic() - pinged >= PING_SECONDS:
                pinged = time.monotonic()
                self._send({"type": "ping", "seq": self._seq})
            try:
                text = socket.recv(PING_SECONDS)
            except TimeoutError:
                continue
            yield json.loads(text)

    def _read(self, frame: Json) -> Refused | None:
        kind = frame["type"]
        if kind == "snapshot":
            self._note(self._site.call(f"matches/{self._id}/events")["events"])
            self._seq, self.view, self.match = frame["seq"], frame["view"], frame["match"]
            for message in self._unanswered.values():
                self._send(message)
        elif kind == "update" and frame["seq"] == self._seq + 1:
            self._seq, self.view = frame["seq"], merge(self.view, frame["patch"])
            self.match = merge(self.match, frame.get("match") or {})
            self._note(frame["events"])
        elif kind in ("update", "pong") and frame["seq"] > self._seq:
            self._send({"type": "sync"})
        elif kind in ("ok", "refused") and frame["id"] in self._unanswered:
            if frame.get("code") in TEMPORARY_REFUSALS:
                time.sleep(RETRY_SECONDS)
                self._send(self._unanswered[frame["id"]])
                return None
            del self._unanswered[frame["id"]]
            return Refused(frame["code"], frame["message"]) if kind == "refused" else None
        return None

    def _note(self, events: list[Json]) -> None:
        self.moves |= {event["number"]: event for event in events if event["type"] == "move"}
