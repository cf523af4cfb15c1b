"""Limits the real-time matches that tournaments could have in play: one organiser's, and all.

It is checked as the fields grow, because a round must never be refused its matches.
"""

from collections import Counter

from django.conf import settings
from django.db.models import Count, Q

from games.engine import Refused, Text
from games.matches.real_time_load import site_budget
from lobby.tournaments.models import Status, Tournament


def check_room_for(tournament: Tournament, players: int) -> None:
    """Raises `Refused` unless the tournament may have a field of this size."""
    if not (load := _load_of_round(tournament, players)):
        return
    by_organiser = Counter({tournament.organiser_id: load})
    others = Tournament.objects.exclude(Q(status=Status.FINISHED) | Q(id=tournament.id))
    for each in others.annotate(entered=Count("entrants")):
        by_organiser[each.organiser_id] += _load_of_round(each, max(each.entered, each.fill_to))
    if by_organiser[tournament.organiser_id] > (most := settings.LIMITS.real_time_per_organiser):
        why = Text(
            "There is no room for more players. One organiser’s real-time tournaments may have"
            " %(most)s matches in play, and a large or fast board counts as several.",
            most=most,
        )
        raise Refused("full", why)
    if by_organiser.total() > site_budget():
        why = Text(
            "There is no room for more players. The site’s real-time tournaments already have as"
            " many matches as it can run."
        )
        raise Refused("full", why)


def _load_of_round(tournament: Tournament, players: int) -> int:
    game = tournament.rules
    if not game.realtime:
        return 0
    return players // 2 * game.load_of(game.parse_options(tournament.options))
