"""A match page's socket without a browser. It has the timings of static/js/shell/socket.js."""

import asyncio
import random
import time
from contextlib import suppress

import orjson
from websockets import WebSocketException
from websockets.asyncio.client import connect

from games.engine.patch import merge

PING_SECONDS, SILENCE_SECONDS = 2.5, 6
PLAYER_RETRY, ONLOOKER_RETRY = (0.25, 2), (2, 5)
THINKING_SECONDS = (2.5, 7.5)


class MatchPage:
    """Signs in with a session's cookie. As a player, it goes on with the moves of `log`."""

    def __init__(self, url, session, match_id, log):
        self._url = f"{url.replace('http', 'ws', 1)}/ws/v1/matches/{match_id}"
        self._headers = {"Cookie": f"sessionid={session}", "Origin": url}
        self._log = log
        self.seat, self.match, self._seq, self._step = None, {}, 0, 0
        self.arrivals = []
        """For each connection, when its first snapshot came and the ms then on its clock."""
        self._failures, self._told_at, self._thinking = 0, 0, None
        self._task = asyncio.create_task(self._stay_connected())

    def time_left(self, at):
        """On this player's clock, in ms, at a moment of `time.monotonic`."""
        clock = self.match["clock"]
        spent = self.match["now"] - clock["since"] + (at - self._told_at) * 1000
        return clock["remaining"][self.seat] - spent * (self.seat in clock["running"])

    def _patience(self):
        return SILENCE_SECONDS * min(1 + self._failures, 4)

    async def _stay_connected(self):
        options = {"proxy": None, "compression": None, "ping_interval": None, "open_timeout": None}
        while True:
            with suppress(OSError, WebSocketException):
                async with (
                    asyncio.timeout(self._patience()) as silence,
                    connect(
                        self._url, additional_headers=self._headers, close_timeout=0, **options
                    ) as socket,
                ):
                    await self._read(socket, silence)
            first, longest = ONLOOKER_RETRY if self.match and self.seat is None else PLAYER_RETRY
            delay = min(first * 2**self._failures, longest)
            self._failures += 1
            await asyncio.sleep(delay * random.uniform(0.5, 1))

    async def _read(self, socket, silence):
        def ping_after(seconds, **fields):
            silence.reschedule(asyncio.get_running_loop().time() + seconds + self._patience())
            return self._send_after(seconds, socket, type="ping", **fields)

        pinging, arrived = ping_after(PING_SECONDS), False
        try:
            async for text in socket:
                frame = orjson.loads(text)
                if frame["type"] == "pong":
                    pinging = ping_after(PING_SECONDS, lag=1)
                elif frame["type"] in ("snapshot", "update"):
                    self._take(frame)
                    if not arrived:
                        arrived = True
                        self._arrive()
                        if pinging.cancel():  # Otherwise one is on its way.
                            pinging = ping_after(0)
                        await socket.send('{"type":"listen"}')
                    self._think(socket)
        finally:
            self._thinking = None

    def _take(self, frame):
        self._seq, self._step = frame["seq"], frame["step"]
        if frame["type"] == "snapshot":
            self.seat, self.match = frame["seat"], {}
        if facts := frame.get("match"):
            self.match, self._told_at = merge(self.match, facts), time.monotonic()

    def _arrive(self):
        self._failures = 0
        left = None if self.seat is None else self.time_left(self._told_at)
        self.arrivals.append((self._told_at, left))

    def _think(self, socket):
        step = self._step
        if step < len(self._log) and self._log[step][0] == self.seat and self._thinking != step:
            self._thinking, seconds = step, random.uniform(*THINKING_SECONDS)
            self._send_after(seconds, socket, type="act", id=str(step), action=self._log[step][1])

    def _send_after(self, seconds, socket, **message):
        async def send():
            await asyncio.sleep(seconds)
            if message["type"] == "ping":
                message["seq"] = self._seq
            with suppress(WebSocketException):
                await socket.send(orjson.dumps(message), text=True)

        return asyncio.create_task(send())

    def close(self):
        self._task.cancel()
