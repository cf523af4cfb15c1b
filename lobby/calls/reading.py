"""A person's calls, from tournaments and rooms together."""

from games.engine import Json
from lobby.calls import rooms, tournaments
from lobby.models import Player


def may_be_called(player_id: int) -> bool:
    """It is one query, since every page asks."""
    takes_part = tournaments.takes_part(player_id) | rooms.takes_part(player_id)
    return Player.objects.filter(takes_part, pk=player_id).exists()


def calls_for(player_id: int) -> list[Json]:
    return [*tournaments.calls_for(player_id), *rooms.calls_for(player_id)]
