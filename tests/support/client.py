"""A small synchronous client for the API of docs/api.md."""

import json
import time
import uuid
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

from games.engine.patch import merge

TIMEOUT = 20
ACKNOWLEDGE_EVERY = 20
"""Updates between pings. The server sends only so much to a client that acknowledges nothing."""


class ApiError(Exception):
    def __init__(self, response):
        super().__init__(f"{response.status_code} from {response.url}: {response.text[:500]}")
        self.response = response
        self.status = response.status_code

    @property
    def code(self):
        return self.response.json()["code"]


class Client:
    """One person. `get` and `post` take a path under /api/v1/, and return JSON or raise ApiError.

    `http` is the httpx client beneath, for any other request.
    """

    def __init__(self, url, token=None):
        self.url = url
        self.token = token
        # Plain HTTP needs no certificates, and loading them takes longer than most tests.
        self.http = httpx.Client(
            base_url=url, headers=self.headers, timeout=TIMEOUT, trust_env=False, verify=False
        )
        self._sockets = []

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def get(self, path, **params):
        return self._read(self.http.get(f"/api/v1/{path}", params=params or None))

    def post(self, path, /, **body):
        return self._read(self.http.post(f"/api/v1/{path}", json=body))

    @staticmethod
    def _read(response):
        if not response.is_success:
            raise ApiError(response)
        return response.json() if response.content else None

    def guest(self, name=None):
        """Become a new guest."""
        self.token = self.post("guests", **({"name": name} if name else {}))["token"]
        self.http.headers.update(self.headers)
        return self

    def create(self, game="stratego", **fields):
        """Create a match, and return its id."""
        return self.post("matches", game=game, **fields)["id"]

    def join(self, match_id, **fields):
        """Take a seat, and return its number."""
        return self.post(f"matches/{match_id}/join", **fields)["seat"]

    def open(self, path, **options):
        """A socket from which nothing has been read. `options` go to websockets' `connect`."""
        options = {"additional_headers": self.headers, **options}
        self._sockets.append(Socket(self.url.replace("http", "ws", 1) + path, **options))
        return self._sockets[-1]

    def connect(self, match_id, **options):
        """A socket to a match, with its first snapshot read."""
        socket = self.open(f"/ws/v1/matches/{match_id}", **options)
        socket.next("snapshot")
        return socket

    def close(self):
        for socket in self._sockets:
            socket.close()
        self.http.close()


class Socket:
    """Keeps `view`, `match`, `seq` and `events` current with each frame that it reads.

    It reads only when asked to. `frames` holds every frame read, and `texts` the same as sent.
    """

    def __init__(self, url, **options):
        self._open = ExitStack()
        defaults = {"proxy": None, "max_size": None, "max_queue": None, "close_timeout": 1}
        self.ws = self._open.enter_context(connect(url, **{**defaults, **options}))
        self.view = self.match = self.seq = self.seat = self.audience = None
        self.frames, self.texts, self.events = [], [], []
        self._pings = 0

    def send(self, message):
        """Send a message as JSON, or text or bytes as they are."""
        self.ws.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def receive(self, timeout=TIMEOUT):
        """The next frame. Raises TimeoutError, or websockets' ConnectionClosed."""
        text = self.ws.recv(timeout)
        frame = json.loads(text)
        if frame["type"] == "pong" and self._pings:
            self._pings -= 1
            return self.receive(timeout)
        self.texts.append(text)
        self.frames.append(frame)
        if frame["type"] == "snapshot" and "view" in frame:
            self.view, self.match, self.seq = frame["view"], frame["match"], frame["seq"]
            self.seat, self.audience = frame.get("seat"), frame.get("audience")
        elif frame["type"] == "update" and self.view is not None:
            self._update(frame)
        return frame

    def _update(self, frame):
        assert frame["seq"] == self.seq + 1, f"Update {frame['seq']} came after {self.seq}"
        self.seq = frame["seq"]
        self.view = merge(self.view, frame["patch"])
        self.match = merge(self.match, frame.get("match") or {})
        self.events += frame["events"]
        if self.seq % ACKNOWLEDGE_EVERY == 0 and self.ws.close_code is None:
            self._pings += 1
            self.send({"type": "ping", "seq": self.seq})

    def until(self, predicate, timeout=TIMEOUT):
        """Read until `predicate(self)` is true, and return its value."""
        deadline = time.monotonic() + timeout
        while not (value := predicate(self)):
            try:
                self.receive(max(0, deadline - time.monotonic()))
            except TimeoutError:
                raise TimeoutError(f"The last frames were {self.texts[-3:]}"[:3000]) from None
        return value

    def next(self, *types, timeout=TIMEOUT, **fields):
        """Read up to the next frame of one of these types, with these fields, and return it."""
        start = len(self.frames)

        def found(_):
            last = self.frames[-1] if len(self.frames) > start else None
            return last and last["type"] in types and fields.items() <= last.items() and last

        return self.until(found, timeout)

    def act(self, action, id=None, timeout=TIMEOUT, **fields):
        """Send an action, and return its `ok` or `refused`."""
        id = id or uuid.uuid4().hex
        self.send({"type": "act", "id": id, "action": action, **fields})
        return self.next("ok", "refused", id=id, timeout=timeout)

    def play(self, action, **fields):
        """Send an action that must be accepted."""
        reply = self.act(action, **fields)
        assert reply["type"] == "ok", f"{action} was refused: {reply}"

    def sync(self):
        self.send({"type": "sync"})
        return self.next("snapshot")

    def close(self):
        self._open.close()
