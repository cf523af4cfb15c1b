"""A person's calls, from tournaments and rooms together."""

from datetime import datetime

from django.db.models import QuerySet

from games.engine import Json
from games.models.prepared import prepared
from lobby.calls import rooms, tournaments
from lobby.models import Player


@prepared
def _if_taking_part(player_id: int, since: datetime) -> QuerySet[Player, int]:
    takes_part = tournaments.takes_part(player_id) | rooms.takes_part(player_id, since)
    return Player.objects.filter(takes_part, pk=player_id).values_list("pk", flat=True)


def may_be_called(player_id: int) -> bool:
    """It is one query, since every page asks."""
    return bool(_if_taking_part(player_id, rooms.lately()))


def calls_for(player_id: int) -> list[Json]:
    return [*tournaments.calls_for(player_id), *rooms.calls_for(player_id)]
