"""Decides how much time is given back to players who could not play because of the site.

`OutageMeter` measures this process's outages. `LostTime` turns those, and the troubles of other
servers, into milliseconds for one match. `postpone_deadlines` does the same for matches that are
not in memory.
"""

import time
from collections.abc import Callable, Collection
from datetime import timedelta

from django.db.models import F

from games.hosting.clock import Clock
from games.hosting.presence import Presence
from games.models import Match, Status

STALL_SECONDS = 2.5
"""A longer gap between heartbeats means that the process was frozen, or the database hung."""
RECOVERY_HEARTBEATS = 3
"""Good heartbeats that still count as lost, while clients reconnect and send their moves again."""
LATE_SERVER_MS = 2_500
"""Another server lists its viewers each second. After this long, its players' time is lost."""
RECONNECT_MS = 2_000
"""Given to a player whose server goes away, for connecting to another."""
TAKEOVER_MS = 15_000
"""For this long after a match gets a new host, a player's time until they connect is lost."""


class OutageMeter:
    """Adds up the time in which this process could not serve."""

    def __init__(self, seconds: Callable[[], float] = time.monotonic) -> None:
        self._seconds = seconds
        self._lost = 0.0
        self._reported_at = seconds()
        self._recovering = 0
        self.redis_down = False

    def lost_ms(self) -> int:
        """In all outages so far, the present one included."""
        gap = self._seconds() - self._reported_at
        present = gap if self._recovering or gap > STALL_SECONDS else 0
        return int((self._lost + present) * 1000)

    def report(self, database: bool, redis: bool) -> bool:
        """Take in what a heartbeat found working. True if time was lost since the one before."""
        now = self._seconds()
        failed = not (database and redis) or now - self._reported_at > STALL_SECONDS
        lost = failed or self._recovering > 0
        self._recovering = RECOVERY_HEARTBEATS if failed else max(0, self._recovering - 1)
        self._lost += now - self._reported_at if lost else 0
        self._reported_at = now
        self.redis_down = not redis
        return lost


class LostTime:
    """One match's lost time. Each method returns the ms to give back now, and never twice."""

    def __init__(self, clock: Clock, meter: OutageMeter, presence: Presence) -> None:
        self._clock = clock
        self._meter = meter
        self._presence = presence
        self._hosted_at = clock.now()
        self._metered = meter.lost_ms()
        self._late_until = 0
        """The time up to which late servers have been made up for."""
        self._connected: set[int] = set()
        """The seats that have connected since the match got this host."""

    def since_last_asked(self) -> int:
        return self._to_own_outage() + self._to_late_servers()

    def _to_own_outage(self) -> int:
        lost = self._meter.lost_ms() - self._metered
        if lost <= 0:
            return 0
        self._metered += lost
        self._presence.give_back(lost)
        self._late_until = min(self._clock.now(), self._late_until + lost)
        return lost

    def _to_late_servers(self) -> int:
        heard_at = self._presence.heard_at
        if not heard_at:
            return 0
        now = self._clock.now()
        late = {server for server, at in heard_at.items() if now - at > LATE_SERVER_MS}
        if not late or not (late := late & self._presence.other_servers_with_players()):
            return 0
        since = max(self._late_until, min(heard_at[server] for server in late))
        self._late_until = now
        return now - since

    def to_server_leaving(self, server: str) -> int:
        return RECONNECT_MS if server in self._presence.other_servers_with_players() else 0

    def to_finding_this_host(self, seats: Collection[int], to_act: Collection[int]) -> int:
        """For a player who has just connected. It counts only if play was waiting for them."""
        first_time = set(seats) - self._connected
        self._connected |= first_time
        waited = self._clock.now() - self._hosted_at
        return waited if waited < TAKEOVER_MS and first_time.intersection(to_act) else 0

    def players_cut_off(self) -> bool:
        """Whether Redis is down between this host and one of its players."""
        return self._meter.redis_down and bool(self._presence.other_servers_with_players())


def postpone_deadlines(outage: timedelta) -> None:
    """Put off every stored deadline by a time in which no server of the site was running."""
    Match.objects.filter(status=Status.PLAYING).update(due_at=F("due_at") + outage)
