"""Who is connected to a hosted match, and how long each player has been away."""

from collections import Counter
from collections.abc import Iterable

from games.hosting.clock import Clock, earliest
from games.hosting.commands import Viewer

CROWD = 10
CROWD_COUNT_MS = 1_000
"""Beyond `CROWD` spectators, their number is announced at most this often."""
SILENT_SERVER_MS = 8_000
"""A server that has not listed its viewers for this long is taken to be dead."""


class Presence:
    def __init__(self, clock: Clock, own_server: str) -> None:
        self._clock = clock
        self._own_server = own_server
        self.viewers: dict[Viewer, None] = {}
        """An ordered set."""
        self.watching = 0
        self.away_since: dict[int, int] = {}
        """For each person's seat that has no socket."""
        self.heard_at: dict[str, int] = {}
        """When each other server with viewers here was last heard from."""
        self._sockets_by_seat: Counter[int] = Counter()
        self._announce_at: int | None = None

    def add(self, viewer: Viewer) -> None:
        self.viewers[viewer] = None
        self._count(viewer, +1)
        self.hear_from(viewer.server)

    def remove(self, viewer: Viewer) -> None:
        del self.viewers[viewer]
        self._count(viewer, -1)

    def _count(self, viewer: Viewer, change: int) -> None:
        seats, now = viewer.role.seats, self._clock.now()
        self._sockets_by_seat.update(dict.fromkeys(seats, change))
        self.watching += 0 if seats else change
        delay = 0 if seats or self.watching <= CROWD else CROWD_COUNT_MS
        self._announce_at = earliest(self._announce_at, now + delay)

    def should_announce(self) -> bool:
        """Whether it is time to tell the viewers who has come or gone."""
        return self._announce_at is not None and self._clock.now() >= self._announce_at

    def update_absences(self, seats_of_people: Iterable[int]) -> None:
        """Call it when the viewers are about to be told."""
        now = self._clock.now()
        self.away_since = {
            seat: self.away_since.get(seat, now)
            for seat in seats_of_people
            if not self._sockets_by_seat[seat]
        }
        self._announce_at = None

    def away_seconds(self) -> dict[int, float]:
        if not self.away_since:
            return {}
        now = self._clock.now()
        return {seat: (now - since) / 1000 for seat, since in self.away_since.items()}

    def seats_of_programs(self) -> set[int]:
        return {seat for viewer in self.viewers if viewer.by_token for seat in viewer.role.seats}

    def restart_absences(self, seats: Iterable[int]) -> None:
        """Play has only now begun to wait for these seats, so their time away so far is free."""
        now = self._clock.now()
        for seat in self.away_since.keys() & seats:
            self.away_since[seat] = self._announce_at = now

    def give_back(self, lost: int) -> None:
        """Do not count `lost` ms of any absence, or of any server's silence."""
        now = self._clock.now()
        self.away_since = {seat: min(now, at + lost) for seat, at in self.away_since.items()}
        self.heard_at = {server: min(now, at + lost) for server, at in self.heard_at.items()}

    # Other servers

    def hear_from(self, server: str) -> None:
        if server != self._own_server:
            self.heard_at[server] = self._clock.now()

    def other_servers_with_players(self) -> set[str]:
        servers = {viewer.server for viewer in self.viewers if viewer.role.seats}
        return servers - {self._own_server}

    def viewers_on(self, server: str) -> list[Viewer]:
        return [viewer for viewer in self.viewers if viewer.server == server]

    def take_dead_servers(self) -> list[str]:
        """The servers that have gone silent. Each is returned once."""
        now = self._clock.now()
        dead = [server for server, at in self.heard_at.items() if now - at > SILENT_SERVER_MS]
        for server in dead:
            del self.heard_at[server]
        return dead

    def next_due(self) -> int | None:
        if not self.heard_at:
            return self._announce_at
        return earliest(self._announce_at, min(self.heard_at.values()) + SILENT_SERVER_MS + 1)
