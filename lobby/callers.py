"""The player behind a request to one of the lobby's routes."""

from django.http import HttpRequest

from games.web.lookups import require_caller
from lobby.models import Player


def signed_in(request: HttpRequest) -> Player:
    """Raises `Refused` for a caller with no credentials."""
    person = require_caller(request)
    assert isinstance(person, Player)
    return person


def lock(person: Player) -> Player:
    """Lock and reload the player's row. Their other requests wait until this transaction ends."""
    return Player.objects.select_for_update(no_key=True).get(pk=person.pk)
