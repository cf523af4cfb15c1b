"""Keeps this process's tournament sockets up to date, with one reading of a change for them all."""

import asyncio
import logging
from contextlib import suppress
from time import thread_time
from typing import Protocol

from django.conf import settings
from django.utils import timezone, translation

from games.cluster.topics import topics
from games.engine import Json, Refused, Text
from games.engine.patch import diff
from games.hosting.deliveries import Close
from games.sockets import messages
from games.sockets.outbox import Outbox
from games.storage.threads import DatabaseThreads
from games.translation import localize_all
from lobby.tournament_pages.reading import Reading, read
from lobby.tournaments.changes import TOURNAMENTS
from lobby.tournaments.models import Tournament

INTERVAL_SECONDS = 0.5
"""Between two readings. Changes that come meanwhile are sent together."""
POLL_SECONDS = 5.0
"""How long before the version is checked without a notice, since one can be lost."""
CPU_SHARE = 0.1
"""The most of a core that reading one tournament may take. Beyond that, it is read less often."""
BYTES_PER_SECOND = 1_000_000
"""The most that one tournament's updates may take, over all its sockets."""

THREADS = DatabaseThreads("tournament-pages", 1)
NOT_FOUND = Refused("not_found", Text("There is no such tournament."))
logger = logging.getLogger(__name__)


class Viewer(Protocol):
    outbox: Outbox
    player_id: int | None

    @property
    def language(self) -> str: ...

    def dismiss(self, close: Close, reason: Refused) -> None: ...


def _read_if_changed(tournament_id: str, last: Reading | None) -> tuple[Reading | None, float]:
    """None if there is no such tournament. Also says how many CPU seconds it took."""
    began = thread_time()
    found = Tournament.objects.filter(id=tournament_id, game__in=list(settings.GAMES))
    tournament = found.select_related("organiser").first()
    if tournament and last and last.version == tournament.version:
        return last, 0
    return read(tournament) if tournament else None, thread_time() - began


class Feed:
    """One tournament, and those who are looking at it."""

    def __init__(self, tournament_id: str) -> None:
        self.id = tournament_id
        self.viewers: set[Viewer] = set()
        self.reading: Reading | None = None
        self._stale = asyncio.Event()
        self._seq = 0
        self._worded: dict[str, Json] = {}
        """The reading's facts, in each language that has been asked for."""
        self._snapshots: dict[str, str] = {}

    def add(self, viewer: Viewer) -> None:
        self.viewers.add(viewer)
        if self.reading:
            self._greet(viewer, self.reading)

    def hear(self, notice: Json) -> None:
        if notice["id"] == self.id:
            self._stale.set()

    async def follow(self) -> None:
        """Returns once nobody is looking."""
        while self.viewers:
            self._stale.clear()
            spent, sent = 0.0, 0
            try:
                reading, spent = await THREADS.run(_read_if_changed, self.id, self.reading)
                if reading is None:
                    for viewer in list(self.viewers):
                        viewer.dismiss(Close.NOT_FOUND, NOT_FOUND)
                elif reading is not self.reading:
                    sent = self._broadcast(reading)
            except Exception:
                logger.exception("Tournament %s could not be read", self.id)
            await asyncio.sleep(max(INTERVAL_SECONDS, spent / CPU_SHARE, sent / BYTES_PER_SECOND))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stale.wait(), POLL_SECONDS)

    def _broadcast(self, reading: Reading) -> int:
        """Returns the size of all the updates that it sent."""
        before, was_worded = self.reading, self._worded
        self.reading, self._worded, self._snapshots = reading, {}, {}
        self._seq += 1
        updates: dict[str, str] = {}
        sent = 0
        for viewer in list(self.viewers):
            if before is None:
                self._greet(viewer, reading)
                continue
            if (language := viewer.language) not in updates:
                patch = diff(was_worded[language], self._facts(reading, language))
                update = {"type": "update", "seq": self._seq, "patch": patch}
                updates[language] = messages.encode(update)
            if before.entrants.get(viewer.player_id) != reading.entrants.get(viewer.player_id):
                _tell_entrant(viewer, reading)
            viewer.outbox.put(updates[language], self._seq)
            sent += len(updates[language])
        return sent

    def _greet(self, viewer: Viewer, reading: Reading) -> None:
        if (language := viewer.language) not in self._snapshots:
            facts = self._facts(reading, language)
            snapshot = {"type": "snapshot", "seq": self._seq, "tournament": facts}
            self._snapshots[language] = messages.encode(snapshot)
        _tell_entrant(viewer, reading)
        viewer.outbox.put(self._snapshots[language], self._seq)

    def _facts(self, reading: Reading, language: str) -> Json:
        if language not in self._worded:
            with translation.override(language):
                self._worded[language] = localize_all(reading.facts)
        return self._worded[language]


def _tell_entrant(viewer: Viewer, reading: Reading) -> None:
    entrant, now = reading.entrants.get(viewer.player_id), timezone.now().isoformat()
    viewer.outbox.put(messages.encode({"type": "you", "entrant": entrant, "now": now}))


class Feeds:
    """Has a feed for a tournament only while a socket is connected to it."""

    def __init__(self) -> None:
        self._running: dict[str, tuple[Feed, asyncio.Task[None]]] = {}

    def add(self, tournament_id: str, viewer: Viewer) -> Feed:
        if tournament_id not in self._running:
            feed = Feed(tournament_id)
            self._running[tournament_id] = feed, asyncio.create_task(self._run(feed))
        feed, _ = self._running[tournament_id]
        feed.add(viewer)
        return feed

    async def _run(self, feed: Feed) -> None:
        unsubscribe = topics.subscribe(TOURNAMENTS, feed.hear)
        try:
            await feed.follow()
        finally:
            unsubscribe()
            del self._running[feed.id]
