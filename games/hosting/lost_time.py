"""Decides how much time is given back to players who could not play because of the site.

`OutageMeter` measures this process's outages. `LostTime` turns those, and the troubles of other
servers, into milliseconds for one match. `postponed_flag` and `postpone_deadlines` do the same
for the time in which a match had no host.
"""

import math
import time
from collections.abc import Callable, Collection
from datetime import timedelta

from django.db.models import DateTimeField, DurationField, Expression, ExpressionWrapper, F
from django.db.models.expressions import Combinable
from django.db.models.functions import Now

from games.hosting.clock import Clock
from games.hosting.presence import Presence
from games.models import Match, Status

STALL_SECONDS = 2.5
"""A longer gap between heartbeats means that the process was frozen, or the database hung."""
LEASE_IN_DOUBT_MS = 1_500
"""With no good heartbeat for this long, another process may have taken this one's matches."""
RECOVERY_HEARTBEATS = 3
"""Good heartbeats that still count as lost, while clients reconnect and send their moves again."""
LATE_SERVER_MS = 2_500
"""Another server lists its viewers each second. After this long, its players' time is lost."""
RECONNECT_MS = 2_000
"""Given to a player whose server goes away, for connecting to another."""
FAILED_WRITE_MS = 10_000
"""After a move could not be stored, time is lost until one is, but for no longer than this."""
TAKEOVER_MS = 15_000
"""For this long after a match gets a new host, a player's time until they connect is lost."""
CROWD_GAP_SECONDS = 5
CROWDED_TAKEOVER_MS = 60_000
"""It is this long instead while players keep coming back to the process, with no longer gap."""


class OutageMeter:
    """Adds up the time in which this process could not serve."""

    def __init__(self, seconds: Callable[[], float] = time.monotonic) -> None:
        self._seconds = seconds
        self._lost = 0.0
        self._reported_at = seconds()
        self._worked_at = seconds()
        self._recovering = 0
        self._returned_at = -math.inf
        self.redis_down = False

    def lost_ms(self) -> int:
        """In all outages so far, the present one included."""
        gap = self._seconds() - self._reported_at
        present = gap if self._recovering or gap > STALL_SECONDS else 0
        return int((self._lost + present) * 1000)

    def unchecked_ms(self) -> int:
        """How long ago a heartbeat last found everything working."""
        return round((self._seconds() - self._worked_at) * 1000)

    def note_return(self) -> None:
        """A player has come back to a match that this process took over."""
        self._returned_at = self._seconds()

    def players_returning(self, gap_seconds: float) -> bool:
        """Whether the last one came back less than this long ago."""
        return self._seconds() - self._returned_at < gap_seconds

    def report(self, database: bool, redis: bool) -> bool:
        """Take in what a heartbeat found working. True if time was lost since the one before."""
        now = self._seconds()
        failed = not (database and redis) or now - self._reported_at > STALL_SECONDS
        lost = failed or self._recovering > 0
        self._recovering = RECOVERY_HEARTBEATS if failed else max(0, self._recovering - 1)
        self._lost += now - self._reported_at if lost else 0
        self._reported_at = now
        self._worked_at = self._worked_at if failed else now
        self.redis_down = not redis
        return lost


class LostTime:
    """The time that one match's players are owed."""

    def __init__(
        self, clock: Clock, meter: OutageMeter, presence: Presence, taken_over: bool
    ) -> None:
        """A match is `taken_over` if its last host was on another server, as after a restart.

        The `clock` reads 0 where this process claimed the match.
        """
        self._taken_over = taken_over
        self._clock = clock
        self._meter = meter
        self._presence = presence
        self._metered = meter.lost_ms()
        self._noted = 0
        self._late_until = 0
        """The time up to which late servers have been made up for."""
        self._failing: range | None = None
        """The time after a failed write that has yet to be given back."""
        self._connected: set[int] = set()
        """The seats that have connected since the match got this host."""
        self.unstored = 0
        """Given back since the clocks were last stored. A host that is loaded again repeats it."""

    def take(self) -> int:
        """The ms lost since the last call, from every cause. They are the caller's to give back."""
        lost = self._take_own_outage()
        if self._presence.heard_at:
            lost += self._take_late_servers()
        if self._failing:
            lost = max(lost, self._take_failed_write(self._failing))
        lost, self._noted = lost + self._noted, 0
        return lost

    def _take_own_outage(self) -> int:
        lost = self._meter.lost_ms() - self._metered
        if lost <= 0:
            return 0
        self._metered += lost
        self._presence.give_back(lost)
        self._late_until = min(self._clock.now(), self._late_until + lost)
        return lost

    def _take_late_servers(self) -> int:
        now, heard_at = self._clock.now(), self._presence.heard_at
        late = {server for server, at in heard_at.items() if now - at > LATE_SERVER_MS}
        if not late or not (late := late & self._presence.other_servers_with_players()):
            return 0
        since = max(self._late_until, min(heard_at[server] for server in late))
        self._late_until = now
        return now - since

    def is_punctual(self, server: str) -> bool:
        """Whether another server was heard from so lately that its players are owed nothing."""
        heard_at = self._presence.heard_at.get(server)
        return heard_at is not None and self._clock.now() - heard_at <= LATE_SERVER_MS

    def _take_failed_write(self, failing: range) -> int:
        until = min(self._clock.now(), failing.stop)
        self._failing = range(until, failing.stop)
        return until - failing.start

    def note_failed_write(self) -> None:
        now = self._clock.now()
        self._failing = range(now, now + FAILED_WRITE_MS)

    def note_stored_entry(self) -> None:
        self._failing = None

    def note_server_leaving(self, server: str) -> None:
        if server in self._presence.other_servers_with_players():
            self._noted += RECONNECT_MS

    def note_arrival(self, seats: Collection[int], to_act: Collection[int]) -> None:
        """Finding a new host is free for a player that play was waiting for."""
        first_time = set(seats) - self._connected
        self._connected |= first_time
        if not first_time or not self._players_may_be_on_their_way():
            return
        if self._taken_over:
            self._meter.note_return()
        if first_time.intersection(to_act):
            self._noted += self._clock.now()

    def _players_may_be_on_their_way(self) -> bool:
        crowded = self._taken_over and self._meter.players_returning(CROWD_GAP_SECONDS)
        most = CROWDED_TAKEOVER_MS if crowded else TAKEOVER_MS
        return self._clock.now() < most

    def awaits_return(self, to_act: Collection[int]) -> bool:
        """Whether one of these seats has yet to find the new host, and would get its time back."""
        missing = (self._presence.away_since.keys() & to_act) - self._connected
        return self._taken_over and bool(missing) and self._players_may_be_on_their_way()

    def known_until(self) -> int:
        """The time up to which any outage has been noticed. No flag falls on a later deadline."""
        heard = self._presence.heard_at
        elsewhere = self._presence.other_servers_with_players() if heard else ()
        checked_at = self._clock.now() - self._meter.unchecked_ms()
        return min([checked_at, *(heard[server] for server in elsewhere if server in heard)])

    def lease_in_doubt(self) -> bool:
        return self._meter.unchecked_ms() > LEASE_IN_DOUBT_MS

    def players_cut_off(self) -> bool:
        """Whether Redis is down between this host and one of its players."""
        return self._meter.redis_down and bool(self._presence.other_servers_with_players())


def postponed_flag(old_host_seen: Combinable) -> Expression:
    """A match's `flag_at`, put off by the time since its old host's last heartbeat."""
    without_host = ExpressionWrapper(Now() - old_host_seen, DurationField())
    return ExpressionWrapper(F("flag_at") + without_host, DateTimeField())


def postpone_deadlines(outage: timedelta) -> None:
    """Put off unloaded matches' deadlines by a time in which no server was running."""
    Match.stored.filter(status=Status.PLAYING).update(due_at=F("due_at") + outage)
