"""Keeps this process's lobby sockets up to date, with one reading of the lists for them all."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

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
from lobby.list_changes import pieces
from lobby.listing import Hidden, hidden_from, people_online, public_lists
from lobby.pairing import presence
from lobby.pairing.models import Notice

INTERVAL_SECONDS = 0.5
"""Between two readings. Changes that come meanwhile are sent together."""
POLL_SECONDS = 1.5
"""How much longer a reading waits for a notice. A move sends none, and any notice can be lost."""

ROW_KEYS = {"open": "id", "live": "id", "online": "handle"}
"""Each list, and the field that tells its rows apart."""

OwnMatchStates = set[tuple[object, ...]]
"""The state of a player's unfinished matches and notices. Their own lists change only with it."""

logger = logging.getLogger(__name__)


class Watcher(Protocol):
    outbox: Outbox
    player_id: int | None
    wants_patches: bool

    @property
    def language(self) -> str: ...


class Reader(NamedTuple):
    """Watchers who are alike in these are sent the same frames."""

    language: str
    hidden: Hidden | None


class Reading(NamedTuple):
    lists: Json
    own_states: dict[int | None, OwnMatchStates]
    hidden: dict[int | None, Hidden]


def _read(player_ids: set[int]) -> Reading:
    seats = Seat.objects.filter(
        Q(player__in=player_ids) | Q(reserved_for__in=player_ids), match__status__in=UNFINISHED
    )
    facts = ("match_id", "match__revision", "match__to_act", "match__due_at")
    own_states: dict[int | None, OwnMatchStates] = defaultdict(set)
    for player_id, invited_id, *state in seats.values_list("player", "reserved_for", *facts):
        own_states[player_id or invited_id].add(tuple(state))
    unseen = Notice.objects.filter(player__in=player_ids, seen=False)
    for player_id, notice_id in unseen.values_list("player", "pk"):
        own_states[player_id].add((notice_id,))
    lists = {**public_lists(), "online": people_online()}
    return Reading(lists, own_states, hidden_from(player_ids))


@dataclass
class Edition:
    """The lists as one reading found them, and the frames that have been made of them."""

    seq: int
    lists: Json
    _worded: dict[str, Json] = field(default_factory=dict)
    _snapshots: dict[Reader, str] = field(default_factory=dict)
    _updates: dict[Reader, str] = field(default_factory=dict)

    def snapshot(self, reader: Reader) -> str:
        if reader not in self._snapshots:
            frame = {"type": "snapshot", "seq": self.seq, **self._as_read_by(reader)}
            self._snapshots[reader] = messages.encode(frame)
        return self._snapshots[reader]

    def update(self, previous: "Edition", reader: Reader) -> str:
        if reader not in self._updates:
            old, new = previous._as_read_by(reader), self._as_read_by(reader)
            changes = {
                name: pieces(old[name], value, ROW_KEYS[name]) if name in ROW_KEYS else value
                for name, value in new.items()
                if value != old[name]
            }
            self._updates[reader] = messages.encode({"type": "update", "seq": self.seq, **changes})
        return self._updates[reader]

    def _as_read_by(self, reader: Reader) -> Json:
        if reader.language not in self._worded:
            with translation.override(reader.language):
                self._worded[reader.language] = localize_all(self.lists)
        worded = self._worded[reader.language]
        return reader.hidden.remove_from(worded) if reader.hidden else worded


class Feed:
    """Subscribes and reads the database only while a socket is connected."""

    def __init__(self) -> None:
        self._watchers: dict[Watcher, OwnMatchStates | None] = {}
        """The state of each watcher's own matches at the last reading, or None before it."""
        self._task: asyncio.Task[None] | None = None
        self._stale = asyncio.Event()
        self._edition = Edition(0, {})
        self._hidden: dict[int | None, Hidden] = {}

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
                self._broadcast(watchers, await READER.run(_read, players))
            except Exception:
                logger.exception("The lobby's lists could not be read")
            await asyncio.sleep(INTERVAL_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stale.wait(), POLL_SECONDS)
        for unsubscribe in listening:
            unsubscribe()
        self._task = None

    def _broadcast(self, watchers: list[Watcher], reading: Reading) -> None:
        """From its first snapshot on, a watcher is told of each change to its own matches."""
        lists, own_states, hidden = reading
        was_hidden, self._hidden = self._hidden, hidden
        previous = self._edition
        if changed := lists != previous.lists:
            self._edition = Edition(previous.seq + 1, lists)
        edition = self._edition
        for watcher in filter(self._watchers.__contains__, watchers):
            before, now = self._watchers[watcher], own_states.get(watcher.player_id, set())
            self._watchers[watcher] = now
            reader = Reader(watcher.language, hidden.get(watcher.player_id))
            has_previous = before is not None and reader.hidden == was_hidden.get(watcher.player_id)
            if changed and has_previous and watcher.wants_patches:
                watcher.outbox.put(edition.update(previous, reader), edition.seq)
            elif changed or not has_previous:
                watcher.outbox.put(edition.snapshot(reader), edition.seq)
            if now != (before or set()):
                watcher.outbox.put(messages.encode({"type": "yours"}))

    def live_ids(self) -> set[str]:
        return {row["id"] for row in self._edition.lists.get("live", ())}
