"""Keeps this process's lobby sockets up to date, with one reading of the lists for them all."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from typing import Protocol

from django.db.models import Q
from django.utils import translation

from games.cluster.topics import MATCHES, topics
from games.engine import Json
from games.matches import UNFINISHED
from games.models import Seat
from games.sockets import messages
from games.sockets.outbox import Outbox
from games.storage.threads import READER
from games.translation import localize_all
from lobby.listing import people_online, public_lists
from lobby.pairing import presence

INTERVAL_SECONDS = 0.5
"""Between two readings. Changes that come meanwhile are sent together."""
POLL_SECONDS = 1.5
"""How much longer a reading waits for a notice. A move sends none, and any notice can be lost."""

OwnMatchStates = set[tuple[object, ...]]
"""The state of each of a player's unfinished matches. Their own lists change only if it does."""

logger = logging.getLogger(__name__)


class Watcher(Protocol):
    outbox: Outbox
    player_id: int | None

    @property
    def language(self) -> str: ...


def _read(player_ids: set[int]) -> tuple[Json, dict[int | None, OwnMatchStates]]:
    seats = Seat.objects.filter(
        Q(player__in=player_ids) | Q(reserved_for__in=player_ids), match__status__in=UNFINISHED
    )
    facts = ("match_id", "match__revision", "match__to_act", "match__due_at")
    own_states: dict[int | None, OwnMatchStates] = defaultdict(set)
    for player_id, invited_id, *state in seats.values_list("player", "reserved_for", *facts):
        own_states[player_id or invited_id].add(tuple(state))
    return {**public_lists(), "online": people_online()}, own_states


class Feed:
    """Subscribes and reads the database only while a socket is connected."""

    def __init__(self) -> None:
        self._watchers: dict[Watcher, OwnMatchStates | None] = {}
        """The state of each watcher's own matches at the last reading, or None before it."""
        self._task: asyncio.Task[None] | None = None
        self._stale = asyncio.Event()
        self._lists: Json = {}
        self._snapshots: dict[str, str] = {}
        """The frame that holds the current lists, for each language that has been asked for."""
        self._seq = 0

    def add(self, watcher: Watcher) -> None:
        self._watchers[watcher] = None
        self._stale.set()
        self._task = self._task or asyncio.create_task(self._follow())

    def remove(self, watcher: Watcher) -> None:
        self._watchers.pop(watcher, None)

    async def _follow(self) -> None:
        listening = [
            topics.subscribe(topic, lambda _: self._stale.set())
            for topic in (MATCHES, presence.TOPIC)
        ]
        while self._watchers:
            self._stale.clear()
            watchers = list(self._watchers)
            try:
                players = {watcher.player_id for watcher in watchers if watcher.player_id}
                self._broadcast(watchers, *await READER.run(_read, players))
            except Exception:
                logger.exception("The lobby's lists could not be read")
            await asyncio.sleep(INTERVAL_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stale.wait(), POLL_SECONDS)
        for unsubscribe in listening:
            unsubscribe()
        self._task = None

    def _broadcast(
        self, watchers: list[Watcher], lists: Json, own_states: dict[int | None, OwnMatchStates]
    ) -> None:
        """From its first snapshot on, a watcher is told of each change to its own matches."""
        if changed := lists != self._lists:
            self._lists, self._seq = lists, self._seq + 1
            self._snapshots.clear()
        for watcher in filter(self._watchers.__contains__, watchers):
            before, now = self._watchers[watcher], own_states.get(watcher.player_id, set())
            self._watchers[watcher] = now
            if changed or before is None:
                watcher.outbox.put(self._snapshot(watcher.language), self._seq)
            if now != (before or set()):
                watcher.outbox.put(messages.encode({"type": "yours"}))

    def _snapshot(self, language: str) -> str:
        if language not in self._snapshots:
            with translation.override(language):
                frame = {"type": "snapshot", "seq": self._seq, **localize_all(self._lists)}
            self._snapshots[language] = messages.encode(frame)
        return self._snapshots[language]

    def live_ids(self) -> set[str]:
        return {row["id"] for row in self._lists.get("live", ())}
