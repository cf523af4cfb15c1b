"""How long another server may be silent before this one takes its matches."""

import time
from collections.abc import Callable
from datetime import timedelta

from games.cluster.servers import DEAD_AFTER, LEASE

LAPSE_SECONDS = 1.5
"""A longer gap between this server's own renewals is a lapse."""


class LeaseTimeout:
    """It is `LEASE`, except during a lapse in this server's own renewals and just after one.

    The database or the machine was then probably at fault. The others are as late as this server
    was, and get the time to renew theirs.
    """

    def __init__(self, seconds: Callable[[], float] = time.monotonic) -> None:
        self._seconds = seconds
        self._renewed_at = self._excused_until = seconds()
        self._last_lapse = 0.0

    def note_renewal(self) -> None:
        now = self._seconds()
        if now - self._renewed_at > LAPSE_SECONDS:
            self._last_lapse = now - self._renewed_at
            self._excused_until = now + LEASE.total_seconds()
        self._renewed_at = now

    def current(self) -> timedelta:
        now = self._seconds()
        lapse = max(now - self._renewed_at, self._last_lapse if now < self._excused_until else 0)
        if lapse <= LAPSE_SECONDS:
            return LEASE
        return max(DEAD_AFTER, LEASE + timedelta(seconds=lapse))
