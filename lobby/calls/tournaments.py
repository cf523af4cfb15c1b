"""Calls to the matches of a tournament."""

from typing import Any

from django.db.models import Exists, Q
from django.db.models.signals import post_save
from django.dispatch import receiver

from games.engine import Json
from games.models.installed import is_installed
from lobby.calls.topic import announce
from lobby.tournaments.models import Entrant, Pairing, Status
from lobby.tournaments.pairings import undecided


@receiver(post_save, sender=Pairing)
def _announce(instance: Pairing, **_: Any) -> None:
    """A pairing is saved when it gets its match, and when it gets its result."""
    announce(entrant.player_id for entrant in instance.entrants if entrant.player_id)


def takes_part(player_id: int) -> Q:
    entries = Entrant.objects.filter(player=player_id)
    return Q(Exists(entries.exclude(tournament__status=Status.FINISHED)))


def calls_for(player_id: int) -> list[Json]:
    entries = Entrant.objects.filter(player=player_id)
    playing = undecided().filter(
        Q(first__in=entries) | Q(second__in=entries),
        is_installed("tournament__game"),
        match__isnull=False,
        match__ended_at=None,
    )
    return [
        {
            "match": each.match_id,
            "tournament": each.tournament_id,
            "name": each.tournament.name,
            "correspondence": each.tournament.by_correspondence,
        }
        for each in playing.select_related("tournament")
    ]
