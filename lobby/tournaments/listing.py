"""Lists of tournaments."""

from django.db.models import Count, Q

from games.engine import Json
from lobby.tournaments.facts import summary
from lobby.tournaments.models import Entrant, State, Tournament


def tournaments(player_id: int | None, wanted: Json, only_own: bool, limit: int) -> list[Json]:
    """The listed ones and the player's own, newest first. `wanted` gives values for fields."""
    entered = Entrant.objects.filter(player=player_id or 0).exclude(state=State.REMOVED)
    own = Q(organiser=player_id or 0) | Q(id__in=entered.values("tournament"))
    visible = Tournament.objects.filter(own if only_own else own | Q(listed=True))
    newest = visible.filter(**wanted).order_by("-created_at")
    found = list(newest.select_related("organiser")[:limit])
    entrants = Entrant.objects.filter(tournament__in=found).exclude(seed=None)
    sizes = dict(entrants.order_by().values_list("tournament").annotate(Count("id")))
    first = entrants.filter(rank=1, points__gt=0).select_related("player")
    winners = {each.tournament_id: str(each) for each in first}
    mine = set(entered.filter(tournament__in=found).values_list("tournament", flat=True))
    return [
        {
            **summary(each, sizes.get(each.id, 0)),
            "winner": winners.get(each.id),
            "entered": each.id in mine,
        }
        for each in found
    ]
