"""Keeps new spectators waiting for their first snapshot while players wait for theirs."""

from collections.abc import Callable
from itertools import takewhile

from games.cluster.host_queue import HostQueue
from games.hosting.clock import Alarm, Clock
from games.hosting.lost_time import CROWDED_TAKEOVER_MS, OutageMeter

MOST_WAIT_MS = 30_000
RECHECK_MS = 100
RETURN_GAP_SECONDS = 1
"""After a restart, players count as waiting until none has come back for this long."""

Admit = Callable[[], None]


class WaitingSpectators:
    """Their sockets are open and answer pings, so a page does not give up and connect again."""

    def __init__(self, clock: Clock, queue: HostQueue, outages: OutageMeter) -> None:
        """The `clock` reads 0 at the process's start."""
        self._clock = clock
        self._queue = queue
        self._outages = outages
        self._due_at: dict[Admit, int] = {}
        """The end of each one's wait at the latest, soonest first."""
        self._alarm = Alarm(clock, self._admit_due)

    def add(self, admit: Admit) -> None:
        """Call `admit` once no player waits, which is usually at once."""
        self._due_at[admit] = self._clock.now() + MOST_WAIT_MS
        self._admit_due()

    def discard(self, admit: Admit) -> None:
        self._due_at.pop(admit, None)

    def _players_wait(self) -> bool:
        just_started = self._clock.now() < CROWDED_TAKEOVER_MS
        returning = just_started and self._outages.players_returning(RETURN_GAP_SECONDS)
        return returning or self._queue.has_player()

    def _admit_due(self) -> None:
        now, everyone = self._clock.now(), not self._players_wait()
        due = takewhile(lambda admit: everyone or self._due_at[admit] <= now, self._due_at)
        for admit in list(due):
            del self._due_at[admit]
            admit()
        if self._due_at:
            self._alarm.set(now + RECHECK_MS)
