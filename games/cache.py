"""The cache that holds the rate limits' counters when there is Redis."""

from contextlib import suppress
from typing import Any

from django.core.cache.backends import redis
from redis import RedisError


class CountingCache(redis.RedisCache):
    """While Redis is down every counter reads as zero, so that people can still sign in."""

    def add(self, *args: Any, **kwargs: Any) -> bool:
        with suppress(RedisError):
            return super().add(*args, **kwargs)
        return True

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        with suppress(RedisError):
            return super().get(key, default, version)
        return default

    def set(self, *args: Any, **kwargs: Any) -> None:
        with suppress(RedisError):
            super().set(*args, **kwargs)

    def incr(self, key: Any, delta: int = 1, version: int | None = None) -> int:
        with suppress(RedisError, ValueError):
            return super().incr(key, delta, version)
        return delta
