"""Every limit on how often something may be done.

A `TokenBucket` belongs to one socket, seat or queue in one process, and is cheap enough to ask for
each message. A `Quota` is counted in Django's cache, so it holds across all of a site's processes.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import ceil
from typing import NoReturn

from django.conf import settings
from django.core.cache import cache

from games.engine import Refused

MESSAGE_BURST_SECONDS = 6
MINUTE, HOUR, DAY = 60, 3600, 86_400


class TokenBucket:
    """Holds up to `burst` tokens, and gains `rate` of them each second."""

    __slots__ = ("_burst", "_filled_at", "_rate", "_seconds", "_tokens")

    def __init__(
        self, rate: float, burst: float, seconds: Callable[[], float] = time.monotonic
    ) -> None:
        self._rate = rate
        self._burst = burst
        self._seconds = seconds
        self._filled_at = seconds()
        self._tokens = burst

    def take(self, cost: float = 1) -> bool:
        """Spend `cost` tokens if the bucket holds that many."""
        now = self._seconds()
        self._tokens = min(self._burst, self._tokens + (now - self._filled_at) * self._rate)
        self._filled_at = now
        if self._tokens < cost:
            return False
        self._tokens -= cost
        return True

    def overdraw(self, cost: float) -> None:
        """Spend `cost` tokens even if that leaves the bucket in debt."""
        self.take(0)
        self._tokens -= cost

    def seconds_in_debt(self) -> float:
        """How long until the bucket is out of debt."""
        self.take(0)
        return max(0, -self._tokens / self._rate)

    def is_full(self) -> bool:
        self.take(0)
        return self._tokens >= self._burst


class TokenBuckets:
    """One bucket for each of many callers. A full one is forgotten, since a new one is the same."""

    def __init__(self, seconds: Callable[[], float] = time.monotonic) -> None:
        self._seconds = seconds
        self._buckets: dict[str, TokenBucket] = {}
        self._swept_at = seconds()

    def __len__(self) -> int:
        return len(self._buckets)

    def take(self, who: str, rate: float, burst: float) -> bool:
        if self._seconds() - self._swept_at > MINUTE:
            self._swept_at = self._seconds()
            self._buckets = {key: each for key, each in self._buckets.items() if not each.is_full()}
        if who not in self._buckets:
            self._buckets[who] = TokenBucket(rate, burst, self._seconds)
        return self._buckets[who].take()


def message_bucket(seconds: Callable[[], float] = time.monotonic) -> TokenBucket:
    """For one socket's messages, or one real-time seat's orders."""
    rate = settings.LIMITS.messages_per_second
    return TokenBucket(rate, rate * MESSAGE_BURST_SECONDS, seconds)


@dataclass(frozen=True)
class Quota:
    """At most `most` uses in a window of `seconds`, which opens with the first use."""

    name: str
    most: int
    seconds: int

    def spend(self, who: object, refusal: Callable[[int], str], cost: int = 1) -> None:
        """Count a use by `who`. Past the limit, raise `Refused` with `refusal(seconds to wait)`."""
        used = self.count(who, cost)
        if used > self.most and used > cost:  # A window's first use passes, whatever its cost.
            self._refuse(who, refusal)

    def check(self, who: object, refusal: Callable[[int], str]) -> None:
        """Refuse as `spend` would, but count nothing.

        Where only a success should count, check first and `count` last, under one lock.
        """
        if cache.get(self._key(who), 0) >= self.most:
            self._refuse(who, refusal)

    def count(self, who: object, cost: int = 1) -> int:
        """Count a use by `who`, and return their total for the window."""
        key = self._key(who)
        if not cache.add(key, cost, self.seconds):
            with suppress(ValueError):  # The window has ended since `add`.
                return cache.incr(key, cost)
        cache.set(f"{key}.until", time.time() + self.seconds, self.seconds)
        return cost

    def _key(self, who: object) -> str:
        return f"quota.{self.name}.{who}"

    def _refuse(self, who: object, refusal: Callable[[int], str]) -> NoReturn:
        wait = cache.get(f"{self._key(who)}.until", 0) - time.time()
        raise Refused("rate_limited", refusal(max(1, ceil(wait))))
