"""A host's viewers, and what each audience was last told."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field

from games.engine import Audience, Event, Json
from games.engine.patch import Memo, diff
from games.engine.values import seen_by
from games.hosting.commands import Delivery, Venue, Visitor
from games.sockets.messages import encode
from games.storage.facts import Role


@dataclass(slots=True)
class Feed:
    """One audience's numbered updates."""

    seq: int
    view: Json
    sockets: dict[str, dict[int, None]] = field(default_factory=dict)
    """By server."""
    events: list[Json] = field(default_factory=list)
    """Not yet sent."""


class Broadcaster:
    """Works out and encodes each update once for an audience, and only if it has a viewer."""

    def __init__(self, venue: Venue, view_of: Callable[[Audience], Json]) -> None:
        self._venue = venue
        self._view_of = view_of
        self._feeds: dict[Audience, Feed] = {}
        self._last_seq: dict[Audience, int] = {}
        self._facts: Json = {}
        self._seated: Counter[int] = Counter()
        self.roles: dict[Visitor, Role] = {}
        self.watching = 0

    def __iter__(self) -> Iterator[tuple[Visitor, Role]]:
        return iter(list(self.roles.items()))

    def online(self, seat: int) -> bool:
        return self._seated[seat] > 0

    def seq(self, visitor: Visitor) -> int:
        return self._feeds[self.roles[visitor].audience].seq

    def count(self, role: Role, change: int) -> None:
        """Count someone in or out. Apart from `add`, so that the others can be told first."""
        self._seated.update(dict.fromkeys(role.seats, change))
        self.watching += 0 if role.seats else change

    def add(self, visitor: Visitor, role: Role) -> None:
        audience = role.audience
        if audience not in self._feeds:
            # From 1, so that a socket whose first snapshot was lost is seen to be behind.
            self._feeds[audience] = Feed(self._last_seq.get(audience, 1), self._view_of(audience))
        self._feeds[audience].sockets.setdefault(visitor.server, {})[visitor.socket] = None
        self.roles[visitor] = role

    def remove(self, visitor: Visitor) -> None:
        role = self.roles.pop(visitor)
        self.count(role, -1)
        feed = self._feeds[role.audience]
        del feed.sockets[visitor.server][visitor.socket]
        if not feed.sockets[visitor.server]:
            del feed.sockets[visitor.server]
        if not feed.sockets:
            self._last_seq[role.audience] = self._feeds.pop(role.audience).seq

    def send(self, visitor: Visitor, text: str, answers: str | None = None) -> None:
        self._venue.deliver(visitor.server, Delivery([visitor.socket], text, None, answers))

    def snapshot(self, visitor: Visitor, step: int, now: int) -> None:
        """Send what this visitor's audience was last told, whole."""
        role = self.roles[visitor]
        feed = self._feeds[role.audience]
        frame = {
            "type": "snapshot",
            "seq": feed.seq,
            "step": step,
            "seat": role.seats[0] if role.seats else None,
            "seats": role.seats,
            "audience": role.audience,
            "view": feed.view,
            "match": {**self._facts, "now": now},
        }
        self._venue.deliver(visitor.server, Delivery([visitor.socket], encode(frame), feed.seq))

    def start_afresh(self, facts: Json, step: int, now: int) -> None:
        """The state was rebuilt: everyone gets a snapshot."""
        self._facts = facts
        for audience, feed in self._feeds.items():
            feed.seq += 1
            feed.view = self._view_of(audience)
            feed.events = []
        for visitor in self.roles:
            self.snapshot(visitor, step, now)

    def queue(self, events: list[Event]) -> None:
        if events:
            for audience, feed in self._feeds.items():
                feed.events += seen_by(events, audience)

    def publish(self, facts: Json, step: int, now: int, stale: Collection[Audience] | None) -> None:
        """Send what has changed. Only the views of the `stale` audiences (None: all) are remade."""
        changes = diff(self._facts, facts)
        self._facts = facts
        if changes:
            changes["now"] = now
        memo: Memo = {}
        for audience, feed in self._feeds.items():
            patch: Json = {}
            events: list[Json] = []
            if stale is None or audience in stale:
                view = self._view_of(audience)
                patch, feed.view = diff(feed.view, view, memo), view
                events, feed.events = feed.events, []
            if not (patch or events or changes):
                continue
            feed.seq += 1
            frame = {
                "type": "update",
                "seq": feed.seq,
                "step": step,
                "patch": patch,
                "events": events,
            }
            if changes:
                frame["match"] = changes
            self._broadcast(feed, encode(frame), feed.seq)

    def signal(self, audiences: Collection[Audience], text: str) -> None:
        for audience in audiences:
            if audience in self._feeds:
                self._broadcast(self._feeds[audience], text, None)

    def _broadcast(self, feed: Feed, text: str, seq: int | None) -> None:
        for server, sockets in feed.sockets.items():
            self._venue.deliver(server, Delivery(list(sockets), text, seq))
