"""Limits the real-time matches that tournaments could have in play: one organiser's, and all.

It is checked as the fields grow, because a round must never be refused its matches.
"""

from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Count, Q
from django.utils import timezone

from games.engine import Refused, Text
from games.matches.real_time_load import site_budget
from games.site_games import site_games
from lobby.tournaments.models import Status, Tournament

OVERLAP = timedelta(hours=6)
"""Tournaments that start closer together than this are taken to run at the same time."""


def check_room_for(tournament: Tournament, players: int, before: int) -> None:
    """Raises `Refused` unless the tournament's field may go from `before` players to this many."""
    load = _load_of_round(tournament, players)
    if load <= _load_of_round(tournament, before):
        return
    others = (
        Tournament.objects.filter(game__in=[game.name for game in site_games() if game.realtime])
        .exclude(Q(status=Status.FINISHED) | Q(id=tournament.id))
        .annotate(entered=Count("entrants"))
    )
    now, organisers_load, sites_load = timezone.now(), load, load
    for each in others:
        its_load = _load_of_round(each, each.field_size(each.entered))
        if each.organiser_id == tournament.organiser_id:
            organisers_load += its_load
        if abs(_soonest_play(each, now) - _soonest_play(tournament, now)) < OVERLAP:
            sites_load += its_load
    if organisers_load > (most := settings.LIMITS.real_time_per_organiser):
        why = Text(
            "There is no room for more players. One organiser’s real-time tournaments may have"
            " %(most)s matches in play, and a large or fast board counts as several.",
            most=most,
        )
        raise Refused("full", why)
    if sites_load > site_budget():
        why = Text(
            "There is no room for more players. The site’s real-time tournaments already have as"
            " many matches as it can run."
        )
        raise Refused("full", why)


def _soonest_play(tournament: Tournament, now: datetime) -> datetime:
    scheduled = tournament.starts_at if tournament.status == Status.OPEN else None
    return max(scheduled or now, now)


def _load_of_round(tournament: Tournament, players: int) -> int:
    game = tournament.rules
    if not game.realtime:
        return 0
    return players // 2 * game.load_of(game.parse_options(tournament.options))
