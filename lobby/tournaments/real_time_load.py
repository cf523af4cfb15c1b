"""Limits the real-time matches that one organiser's tournaments could have in play at once.

It is checked as the fields grow, because a round must never be refused its matches.
"""

from django.conf import settings
from django.db.models import Count, Q

from games.engine import Refused, Text
from lobby.tournaments.models import Status, Tournament


def check_room_for(tournament: Tournament, players: int) -> None:
    """Raises `Refused` unless the tournament may have a field of this size."""
    if not (load := _load_of_round(tournament, players)):
        return
    others = (
        Tournament.objects.filter(organiser=tournament.organiser_id)
        .exclude(Q(status=Status.FINISHED) | Q(id=tournament.id))
        .annotate(entered=Count("entrants"))
    )
    load += sum(_load_of_round(each, max(each.entered, each.fill_to)) for each in others)
    if load > (most := settings.LIMITS.real_time_per_organiser):
        why = Text(
            "There is no room for more players. One organiser’s real-time tournaments may have"
            " %(most)s matches in play, and a large or fast board counts as several.",
            most=most,
        )
        raise Refused("full", why)


def _load_of_round(tournament: Tournament, players: int) -> int:
    game = tournament.rules
    if not game.realtime:
        return 0
    return players // 2 * game.load_of(game.parse_options(tournament.options))
