"""Creates guests, at a limited rate for each address."""

from django.conf import settings
from django.http import HttpRequest

from games.addresses import client_address_hash
from games.engine import Text
from games.rate_limit import HOUR, Quota
from lobby.models import Player


def create_guest(request: HttpRequest, name: str = "") -> Player:
    """A new guest. Raises `Refused` for a bad name, or when the address is over its limit."""
    quota = Quota("guests", settings.LIMITS.guests_per_address, HOUR)
    too_many = Text(
        "One address is allowed %(most)s new guests an hour. Try later.", most=quota.most
    )
    quota.spend(client_address_hash(request), lambda _: too_many)
    return Player.create_guest(name)
