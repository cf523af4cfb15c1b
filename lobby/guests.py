"""Creates guests, at a limited rate for each address."""

from django.conf import settings
from django.http import HttpRequest

from lobby.allowance import spend
from lobby.models import Player


def create_guest(request: HttpRequest, name: str = "") -> Player:
    """A new guest. Raises `Refused` for a bad name, or when the address is over its limit."""
    spend(request, "new guests", settings.LIMITS.guests_per_address)
    return Player.create_guest(name)
