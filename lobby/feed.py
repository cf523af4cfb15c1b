"""Keeps this process's lobby sockets up to date, with one reading of the lists for them all."""

import asyncio
import logging
from typing import Protocol

from games.engine import Json
from games.live import topics, wire
from games.live.database import READER
from games.live.outbox import Outbox
from games.models import Seat
from lobby.listing import public_lists

REST_SECONDS = 0.5
"""Between two readings. Changes that come meanwhile are sent together."""

logger = logging.getLogger(__name__)


class Watcher(Protocol):
    outbox: Outbox
    player_id: int | None


def _read(changed: set[str]) -> tuple[Json, set[int]]:
    """The lists, and the players who sit in the changed matches."""
    seats = Seat.objects.filter(match_id__in=changed, player__isnull=False)
    return public_lists(), set(seats.values_list("player_id", flat=True))


class Feed:
    """It listens and reads only while somebody watches."""

    def __init__(self) -> None:
        self._watchers: set[Watcher] = set()
        self._task: asyncio.Task[None] | None = None
        self._snapshot = ""
        self._seq = 0

    def add(self, watcher: Watcher) -> None:
        self._watchers.add(watcher)
        self.show(watcher)
        if self._task is None:
            self._task = asyncio.create_task(self._follow())

    def remove(self, watcher: Watcher) -> None:
        self._watchers.discard(watcher)
        if self._task and not self._watchers:
            self._task.cancel()
            self._task, self._snapshot = None, ""

    def show(self, watcher: Watcher) -> None:
        """Send the lists, unless their first reading is still to come."""
        if self._snapshot:
            watcher.outbox.put(self._snapshot, self._seq)

    async def _follow(self) -> None:
        changed: set[str] = set()
        stale = asyncio.Event()

        def note(match: Json) -> None:
            changed.add(match["id"])
            stale.set()

        unsubscribe = topics.subscribe(topics.MATCHES, note)
        shown: Json = {}
        try:
            while True:
                batch = changed.copy()
                changed.clear()
                stale.clear()
                try:
                    lists, players = await READER.run(_read, batch)
                except Exception:
                    logger.exception("The lobby's lists could not be read")
                    changed.update(batch)
                    stale.set()
                else:
                    self._nudge(players)
                    if lists != shown:
                        shown = lists
                        self._broadcast(lists)
                await asyncio.sleep(REST_SECONDS)
                await stale.wait()
        finally:
            unsubscribe()

    def _nudge(self, players: set[int]) -> None:
        for watcher in self._watchers:
            if watcher.player_id in players:
                watcher.outbox.put(wire.encode({"type": "yours"}))

    def _broadcast(self, lists: Json) -> None:
        self._seq += 1
        self._snapshot = wire.encode({"type": "snapshot", "seq": self._seq, **lists})
        for watcher in self._watchers:
            self.show(watcher)


FEED = Feed()
