"""The player behind a request to one of the lobby's routes."""

from django.http import HttpRequest

from games.web.match_routes import player
from lobby.models import Player


def signed_in(request: HttpRequest) -> Player:
    """Raises `Refused` for a caller with no credentials."""
    person = player(request)
    assert isinstance(person, Player)
    return person


def lock(person: Player) -> Player:
    """The player's row afresh. Their other requests wait until this transaction ends."""
    return Player.objects.select_for_update(no_key=True).get(pk=person.pk)
