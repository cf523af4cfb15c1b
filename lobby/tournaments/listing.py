"""Lists of tournaments."""

from typing import Any

from django.db.models import Case, Count, Exists, OuterRef, Q, QuerySet, When

from games.engine import Json
from games.models.prepared import prepared
from lobby.tournaments.facts import summary
from lobby.tournaments.models import Entrant, State, Status, Tournament

IN_THE_LOBBY = 3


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


@prepared
def _foremost(player_id: int) -> QuerySet[Any]:
    entries = Entrant.objects.filter(tournament=OuterRef("pk"), player=player_id)
    current = Tournament.objects.filter(status__in=(Status.RUNNING, Status.OPEN)).annotate(
        entered=Exists(entries.exclude(state=State.REMOVED)),
        size=Count("entrants", filter=Q(entrants__seed__isnull=False)),
    )
    visible = current.filter(Q(listed=True) | Q(organiser=player_id) | Q(entered=True))
    running_first = Case(When(status=Status.RUNNING, then=0), default=1)
    soonest = Case(When(status=Status.OPEN, then="starts_at")).asc(nulls_last=True)
    ordered = visible.order_by("-entered", running_first, soonest, "-created_at")
    return ordered.select_related("organiser")[:IN_THE_LOBBY]


def for_the_lobby(player_id: int | None) -> list[Json]:
    """A few unfinished ones: first those that the player has entered, then those under way."""
    return [
        {**summary(each, each.size), "winner": None, "entered": each.entered}
        for each in _foremost(player_id or 0)
    ]
