"""Keeps open pages in step with who their entrants are."""

from typing import Any

from django.dispatch import receiver

from lobby.accounts.signals import player_renamed
from lobby.tournaments.changes import changing
from lobby.tournaments.models import Status, Tournament


@receiver(player_renamed)
def _show_new_name(player_id: int, **_: Any) -> None:
    entered = Tournament.objects.filter(entrants__player=player_id).exclude(status=Status.FINISHED)
    for tournament_id in list(entered.values_list("id", flat=True)):
        with changing(tournament_id, wake=False):
            pass  # The new version makes each page read the names again.
