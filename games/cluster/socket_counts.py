"""Counts the sockets that each player or address has open across processes, and opens on this."""

import asyncio
from collections import Counter
from contextlib import suppress

from django.conf import settings
from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis

from games.rate_limit import MINUTE, TokenBuckets

KEEP_SECONDS = 7 * 86_400
TIMEOUT_SECONDS = 0.5


class SocketCounts:
    """Each process writes its own whole count, so a lost write is corrected by the next."""

    def __init__(self, server: str) -> None:
        self._server = server
        self._here: Counter[str] = Counter()
        self._openings = TokenBuckets()
        self._redis = None
        if settings.REDIS_URL:
            self._redis = Redis.from_pool(
                BlockingConnectionPool.from_url(settings.REDIS_URL, decode_responses=True)
            )
        self.live_servers: set[str] = set()
        """A dead server's count is ignored."""

    def may_open(self, who: str, most_open: int) -> bool:
        """Count one opening against the rate. A burst may be a minute's more than `most_open`."""
        per_minute = settings.LIMITS.socket_opens_per_minute
        return self._openings.take(who, per_minute / MINUTE, most_open + per_minute)

    async def change(self, who: str, by: int) -> int:
        """The new total. While Redis is away, that is this process's count alone."""
        here = self._here[who] = self._here[who] + by
        if not here:
            del self._here[who]
        return here + await self._elsewhere(who)

    async def _elsewhere(self, who: str) -> int:
        if self._redis is None:
            return 0
        key = f"siegehall.sockets.{who}"
        with suppress(RedisError, TimeoutError):
            async with asyncio.timeout(TIMEOUT_SECONDS), self._redis.pipeline() as steps:
                steps.hgetall(key)
                if here := self._here[who]:
                    steps.hset(key, self._server, str(here))
                    steps.expire(key, KEEP_SECONDS)
                else:
                    steps.hdel(key, self._server)
                counts = (await steps.execute())[0]
            return sum(int(counts.get(server, 0)) for server in self.live_servers - {self._server})
        return 0
