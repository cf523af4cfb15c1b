"""Keeps this process's live pages up to date, with one reading of a change for all sockets."""

import asyncio
import logging
from abc import ABC, abstractmethod
from contextlib import suppress
from time import thread_time
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from django.utils import timezone, translation

from games.cluster.topics import topics
from games.engine import Json, Refused
from games.engine.patch import diff
from games.hosting.deliveries import Close
from games.sockets import messages
from games.sockets.outbox import Outbox
from games.storage.threads import DatabaseThreads
from games.translation import localize_all

POLL_SECONDS = 5.0
"""How long before the subject is read without a notice, since one can be lost."""
CPU_SHARE = 0.1
"""The most of a core that reading one subject may take. Beyond that, it is read less often."""
BYTES_PER_SECOND = 1_000_000
"""The most that one subject's updates may take, over all its sockets."""

logger = logging.getLogger(__name__)


class Viewer(Protocol):
    outbox: Outbox
    player_id: int | None

    @property
    def language(self) -> str: ...

    def dismiss(self, close: Close, reason: Refused) -> None: ...


class HasFacts(Protocol):
    @property
    def facts(self) -> Json:
        """What every viewer is sent. A merge patch cannot carry a null, so it holds none."""


Reading = TypeVar("Reading", bound=HasFacts)


class PageFeed(ABC, Generic[Reading]):
    """One subject, such as a tournament or a room, and those who are looking at it."""

    subject: ClassVar[str]
    """The key of the facts in a snapshot."""
    topic: ClassVar[str]
    """Its notices have the `id` of a subject that has changed."""
    threads: ClassVar[DatabaseThreads]
    interval_seconds: ClassVar[float]
    """Between two readings. Changes that come meanwhile are sent together."""
    not_found: ClassVar[Refused]

    def __init__(self, subject_id: str) -> None:
        self.id = subject_id
        self.viewers: set[Viewer] = set()
        self.reading: Reading | None = None
        self._stale = asyncio.Event()
        self._seq = 0
        self._worded: dict[str, Json] = {}
        """The reading's facts, in each language that has been asked for."""
        self._snapshots: dict[str, str] = {}

    @abstractmethod
    def read(self, last: Reading | None) -> Reading | None:
        """Runs on a thread. Gives `last` itself if nothing has changed, and None if it is gone."""

    @abstractmethod
    def own_part(self, reading: Reading, player_id: int | None) -> Json:
        """The fields of the message `you`, which a viewer is sent whenever they change."""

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
                reading, spent = await self.threads.run(self._timed_read)
                if reading is None:
                    for viewer in list(self.viewers):
                        viewer.dismiss(Close.NOT_FOUND, self.not_found)
                elif reading is not self.reading:
                    sent = self._broadcast(reading)
            except Exception:
                logger.exception("The %s %s could not be read", self.subject, self.id)
            pause = max(self.interval_seconds, spent / CPU_SHARE, sent / BYTES_PER_SECOND)
            await asyncio.sleep(pause)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stale.wait(), POLL_SECONDS)

    def _timed_read(self) -> tuple[Reading | None, float]:
        """Also says how many CPU seconds it took."""
        began = thread_time()
        return self.read(self.reading), thread_time() - began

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
            if self.own_part(before, viewer.player_id) != self.own_part(reading, viewer.player_id):
                self._tell_own_part(viewer, reading)
            viewer.outbox.put(updates[language], self._seq)
            sent += len(updates[language])
        return sent

    def _greet(self, viewer: Viewer, reading: Reading) -> None:
        if (language := viewer.language) not in self._snapshots:
            facts = self._facts(reading, language)
            snapshot = {"type": "snapshot", "seq": self._seq, self.subject: facts}
            self._snapshots[language] = messages.encode(snapshot)
        self._tell_own_part(viewer, reading)
        viewer.outbox.put(self._snapshots[language], self._seq)

    def _tell_own_part(self, viewer: Viewer, reading: Reading) -> None:
        own, now = self.own_part(reading, viewer.player_id), timezone.now().isoformat()
        viewer.outbox.put(messages.encode({"type": "you", **own, "now": now}))

    def _facts(self, reading: Reading, language: str) -> Json:
        if language not in self._worded:
            with translation.override(language):
                self._worded[language] = localize_all(reading.facts)
        return self._worded[language]


Feed = TypeVar("Feed", bound=PageFeed[Any])


class PageFeeds(Generic[Feed]):
    """Has a feed for a subject only while a socket is connected to it."""

    def __init__(self, kind: type[Feed]) -> None:
        self._kind = kind
        self._running: dict[str, tuple[Feed, asyncio.Task[None]]] = {}

    def add(self, subject_id: str, viewer: Viewer) -> Feed:
        if subject_id not in self._running:
            feed = self._kind(subject_id)
            self._running[subject_id] = feed, asyncio.create_task(self._run(feed))
        feed, _ = self._running[subject_id]
        feed.add(viewer)
        return feed

    async def _run(self, feed: Feed) -> None:
        unsubscribe = topics.subscribe(feed.topic, feed.hear)
        try:
            await feed.follow()
        finally:
            unsubscribe()
            del self._running[feed.id]


def without_nulls(value: Any) -> Any:
    """A patch replaces a list whole, so a null inside one may stay."""
    if not isinstance(value, dict):
        return value
    return {key: without_nulls(part) for key, part in value.items() if part is not None}
