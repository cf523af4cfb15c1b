"""Clients that play the real games with bots' moves, and reconnect as the browser does."""

import asyncio
import itertools
import math
import time
import uuid
from contextlib import suppress

import orjson
from websockets import WebSocketException
from websockets.asyncio.client import connect

from games.engine import Situation
from games.engine.patch import merge
from games.engine.registry import get_game

PING_SECONDS = 2.5
TIMEOUT_SECONDS = 90
RETRY_CODES = ("unconfirmed", "not_stored", "unavailable")


class Viewer:
    """One socket, kept open to the first of `urls` that answers."""

    def __init__(self, urls, token, match_id, silence=6):
        self.urls, self.token, self.match_id, self.silence = urls, token, match_id, silence
        self.view, self.match, self.seat, self.seq, self.step = None, {}, None, -1, 0
        self.events = []
        self.acknowledged = []
        """The ids of the actions that the server said it had carried out."""
        self._socket = None
        self._pinged_at, self._lag = 0, None
        self._pending = {}
        self._changed = asyncio.Event()
        self._task = asyncio.create_task(self._stay_connected())

    async def _stay_connected(self):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        options = {"proxy": None, "compression": None, "ping_interval": None, "max_size": None}
        for url in itertools.cycle(self.urls):
            address = f"{url.replace('http', 'ws', 1)}/ws/v1/matches/{self.match_id}"
            with suppress(OSError, WebSocketException):
                async with connect(
                    address,
                    additional_headers=headers,
                    open_timeout=self.silence,
                    close_timeout=0.1,
                    **options,
                ) as self._socket:
                    await self._read()
            self._socket = None
            await asyncio.sleep(0.2)

    async def _read(self):
        pinger = asyncio.create_task(self._ping())
        try:
            async with asyncio.timeout(self.silence) as timeout:
                async for text in self._socket:
                    frame = orjson.loads(text)
                    if frame["type"] == "pong":
                        self._lag = math.ceil((time.monotonic() - self._pinged_at) * 1000)
                        timeout.reschedule(asyncio.get_running_loop().time() + self.silence)
                    await self._take(frame)
        finally:
            pinger.cancel()

    async def _ping(self):
        while True:
            await asyncio.sleep(min(PING_SECONDS, self.silence / 3))
            self._pinged_at = time.monotonic()
            await self._send({"type": "ping", "seq": self.seq, "lag": self._lag})

    async def _send(self, message):
        if self._socket:
            with suppress(WebSocketException):
                await self._socket.send(orjson.dumps(message), text=True)

    async def _take(self, frame):
        match frame["type"]:
            case "snapshot":
                self.view, self.match, self.seat = frame["view"], frame["match"], frame["seat"]
                self.seq, self.step = frame["seq"], frame["step"]
                for message, _ in list(self._pending.values()):
                    await self._send(message)
            case "update" if frame["seq"] == self.seq + 1:
                self.seq, self.step = frame["seq"], frame["step"]
                self.view = merge(self.view, frame["patch"])
                self.match = merge(self.match, frame["match"]) if "match" in frame else self.match
                self.events += frame["events"]
            case "update":
                await self._send({"type": "sync"})
            case "ok" | "refused" if frame["id"] in self._pending:
                message, answered = self._pending[frame["id"]]
                if frame.get("code") in RETRY_CODES:
                    await asyncio.sleep(0.2)
                    await self._send(message)
                elif not answered.done():
                    answered.set_result(frame)
        self._changed.set()

    async def until(self, predicate):
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while self.view is None or not predicate(self):
                self._changed.clear()
                await self._changed.wait()

    async def act(self, action):
        """Send an action until it is answered. True if it was carried out."""
        message = {"type": "act", "id": uuid.uuid4().hex, "action": action}
        answered = asyncio.get_running_loop().create_future()
        self._pending[message["id"]] = (message, answered)
        try:
            await self._send(message)
            done = (await asyncio.wait_for(answered, TIMEOUT_SECONDS))["type"] == "ok"
        finally:
            del self._pending[message["id"]]
        if done:
            self.acknowledged.append(message["id"])
        return done

    @property
    def over(self):
        return "result" in self.match

    async def close(self):
        self._task.cancel()
        with suppress(asyncio.CancelledError):
            await self._task


class BotMatch:
    """A match, with a bot's choices sent through each player's socket."""

    def __init__(self, game, match_id, players, spectators=()):
        self.game, self.id = get_game(game), match_id
        self.players, self.viewers = players, [*players, *spectators]
        self.round_trips = []
        """For each action: when it was sent, and the seconds until its answer."""
        self._stopping = False
        self._tasks = []

    @classmethod
    async def create(cls, servers, game, spectators=0, silence=6, **fields):
        """The first server hosts it. The viewers connect to each server in turn."""
        urls = [server.url for server in servers]
        first, second = [await asyncio.to_thread(servers[0].guest) for _ in range(2)]
        match_id = await asyncio.to_thread(first.create, game, **fields)
        viewers = []
        for number, token in enumerate((first.token, second.token, *[None] * spectators)):
            if number == 1:
                await asyncio.to_thread(second.join, match_id)
            turn = number % len(urls)
            viewers.append(Viewer(urls[turn:] + urls[:turn], token, match_id, silence))
            await viewers[-1].until(lambda _: True)
        first.close()
        second.close()
        return cls(game, match_id, viewers[:2], viewers[2:])

    def play(self, rng, pause, level="random"):
        """Set both players going. In turns, each waits about `pause` seconds before it moves."""
        bot = self.game.bots()[level]
        self._tasks = [
            asyncio.create_task(self._play(player, bot, rng, pause)) for player in self.players
        ]

    async def _play(self, player, bot, rng, pause):
        memory = {}

        def awaited(viewer):
            return viewer.seat in viewer.match["to_act"] and "starts_at" not in viewer.match

        while not (self._stopping or player.over):
            await player.until(lambda viewer: awaited(viewer) or viewer.over or self._stopping)
            await asyncio.sleep((bot.pace if self.game.realtime else pause) * rng.uniform(0.5, 1.5))
            if not awaited(player) or self._stopping:
                continue
            options, seed = player.match["options"], rng.getrandbits(64)
            situation = Situation(player.seat, options, player.view, [], seed, memory=memory)
            step = player.step
            for action in bot.decide(situation):
                began = time.monotonic()
                done = await player.act(action)
                self.round_trips.append((began, time.monotonic() - began))
                if done:
                    await player.until(lambda v, step=step: self.game.realtime or v.step > step)

    @property
    def progress(self):
        """The last step that every viewer has seen."""
        return min(viewer.step for viewer in self.viewers)

    @property
    def over(self):
        return all(viewer.over for viewer in self.viewers)

    async def finish(self):
        """Stop playing, have the first seat resign, and wait until everyone knows the result."""
        self._stopping = True
        await asyncio.gather(*self._tasks)
        await self.players[0].act({"type": "resign"})
        for viewer in self.viewers:
            await viewer.until(lambda viewer: viewer.over)

    async def close(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*(viewer.close() for viewer in self.viewers))
