"""A token bucket."""

from time import monotonic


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
