"""Lets guests in, at a limited rate for each address."""

from django.core.cache import cache
from django.http import HttpRequest

from games.engine import Refused
from games.limits import LIMITS
from lobby.models import Player

HOUR = 3600


def admit_guest(request: HttpRequest, name: str = "") -> Player:
    """A new guest. Raises `Refused` for a bad name, or when the address is over its limit."""
    key = f"guests.{request.META.get('REMOTE_ADDR')}"
    if not cache.add(key, 1, HOUR) and cache.incr(key) > LIMITS.guests_per_address:
        why = f"One address may bring {LIMITS.guests_per_address} new guests an hour. Try later."
        raise Refused("rate_limited", why)
    return Player.create_guest(name)
