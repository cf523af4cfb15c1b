"""Measures the time in which this process could not serve, so that no clock is charged for it."""

from time import monotonic

STALL_SECONDS = 2.5
"""A patrol that takes longer than this to come round means a freeze, or a hung database."""
RECOVERY_ROUNDS = 3
"""Good patrols that still count as lost, while clients reconnect and send their moves again."""


class Outages:
    def __init__(self) -> None:
        self._lost = 0.0
        self._seen_at = monotonic()
        self._recovering = 0
        self.cut_off = False
        """Redis is not carrying messages."""

    def _under_way(self, now: float) -> bool:
        return self._recovering > 0 or now - self._seen_at > STALL_SECONDS

    def lost_ms(self) -> int:
        """In all outages so far, the present one included."""
        now = monotonic()
        present = now - self._seen_at if self._under_way(now) else 0
        return int((self._lost + present) * 1000)

    def report(self, database: bool, redis: bool) -> bool:
        """Take in what a patrol found working. True if time was lost since the one before."""
        now = monotonic()
        failed = not (database and redis) or now - self._seen_at > STALL_SECONDS
        lost = failed or self._recovering > 0
        self._recovering = RECOVERY_ROUNDS if failed else max(0, self._recovering - 1)
        self._lost += now - self._seen_at if lost else 0
        self._seen_at = now
        self.cut_off = not redis
        return lost
