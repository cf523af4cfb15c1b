"""Hourly limits on what one address may do."""

from django.core.cache import cache
from django.http import HttpRequest

from games.addresses import address_hash
from games.engine import Refused

HOUR = 3600


def spend(request: HttpRequest, what: str, hourly: int, cost: int = 1) -> None:
    """Count `what`, a plural noun, against the caller's address. Raises `Refused` past `hourly`."""
    key = f"{what.replace(' ', '-')}.{address_hash(request.META.get('REMOTE_ADDR', ''))}"
    if not cache.add(key, cost, HOUR) and cache.incr(key, cost) > hourly:
        raise Refused("rate_limited", f"One address is allowed {hourly} {what} an hour. Try later.")
