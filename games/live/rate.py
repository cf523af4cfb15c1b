"""A token bucket."""

from time import monotonic

from games.limits import LIMITS


class Bucket:
    __slots__ = ("_burst", "_filled", "_rate", "tokens")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = burst
        self._filled = monotonic()
        self.tokens = burst

    def take(self, cost: float = 1) -> bool:
        """Spend `cost` if it is there."""
        now = monotonic()
        self.tokens = min(self._burst, self.tokens + (now - self._filled) * self._rate)
        self._filled = now
        if self.tokens < cost:
            return False
        self.tokens -= cost
        return True

    def owe(self, cost: float) -> float:
        """Spend `cost` even if it is not there. Returns the seconds until any debt is paid off."""
        self.take(0)
        self.tokens -= cost
        return max(0, -self.tokens / self._rate)


def message_bucket() -> Bucket:
    return Bucket(LIMITS.messages_per_second, LIMITS.messages_per_second * 6)
