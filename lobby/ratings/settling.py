"""Counts each finished match in its players' records and ratings, exactly once.

Whoever sets `Match.settled` does the counting in the same transaction. So any number of processes
may try at once, and a crash leaves the match for the next to try.
"""

import logging
from typing import Any

from django.db import transaction
from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from games.cluster import topics
from games.engine import Refused
from games.models import Match, Seat, Status
from games.signals import match_ended
from lobby.models import Player
from lobby.ratings.models import RatingChange, Standing
from lobby.ratings.skill import NEWCOMER, rate

ABANDONED = "abandoned"
ANNULLED = "annulled"
TALLIES = {"win": "wins", "draw": "draws", "loss": "losses"}
BATCH = 100

logger = logging.getLogger(__name__)


def unsettled() -> QuerySet[Match]:
    return Match.objects.filter(status=Status.FINISHED, settled=False)


@receiver(match_ended)
def _settle_at_once(match_id: str, **_: Any) -> None:
    settle(match_id)


def settle_missed() -> None:
    for match_id in list(unsettled().order_by("ended_at").values_list("id", flat=True)[:BATCH]):
        try:
            settle(match_id)
        except Refused as why:
            logger.warning("Match %s cannot be rated: %s", match_id, why)


@transaction.atomic
def settle(match_id: str) -> None:
    if not unsettled().filter(id=match_id).update(settled=True):
        return
    standings = _tally(match_id, 1)
    match = Match.objects.get(id=match_id)
    if match.rated and len(standings) == match.seats.count():
        _rate(match, standings)
    for standing in standings.values():
        standing.save()


@transaction.atomic
def annul(match_id: str) -> bool:
    """Strike out a finished match's result and all that it counted for. False if there is none."""
    settle(match_id)
    decided = Match.objects.filter(id=match_id, status=Status.FINISHED).exclude(reason=ANNULLED)
    if not decided.update(winners=[], reason=ANNULLED, revision=F("revision") + 1):
        return False
    standings = _tally(match_id, -1)
    for change in RatingChange.objects.filter(match_id=match_id):
        standing = standings[change.seat]
        standing.rated -= 1
        standing.mu -= change.gain
        standing.sigma = min(standing.sigma + change.narrowing, NEWCOMER.sigma)
        standing.changes.filter(id__gt=change.id).update(mu=F("mu") - change.gain)
        change.delete()
    for standing in standings.values():
        standing.save()
    Seat.objects.filter(match_id=match_id).update(result="")
    topics.publish_on_commit(topics.MATCHES, {"id": match_id})
    return True


@transaction.atomic
def recount(player: Player) -> None:
    """Work a player's records out afresh, after seats have changed hands."""
    player.standings.update(wins=0, draws=0, losses=0)
    seats = _counted_seats().filter(player=player, match__settled=True).order_by()
    for game, result, count in seats.values_list("match__game", "result").annotate(Count("id")):
        player.standings.update_or_create(game=game, defaults={TALLIES[result]: count})


def _counted_seats() -> QuerySet[Seat]:
    """Playing alone or at one screen counts for nothing, nor does a match that everyone left."""
    opponents = Seat.objects.filter(
        Q(player=None) | ~Q(player=OuterRef("player")), match=OuterRef("match")
    )
    decided = Seat.objects.exclude(result="").exclude(result="draw", match__reason=ABANDONED)
    return decided.filter(Exists(opponents), player__isnull=False)


def _tally(match_id: str, by: int) -> dict[int, Standing]:
    """Each seat's standing, locked and changed but not saved. Locks are taken in one order."""
    seats = _counted_seats().filter(match_id=match_id).order_by("player_id")
    standings = {}
    for number, player_id, game, result in seats.values_list(
        "number", "player_id", "match__game", "result"
    ):
        locked = Standing.objects.select_for_update()
        standing, _ = locked.get_or_create(player_id=player_id, game=game)
        setattr(standing, TALLIES[result], max(0, getattr(standing, TALLIES[result]) + by))
        standings[number] = standing
    return standings


def _rate(match: Match, standings: dict[int, Standing]) -> None:
    teams = match.rules.teams(match.game_options())
    if len(teams) < 2:
        return
    skills = {seat: standing.skill for seat, standing in standings.items()}
    for seat, (mu, sigma) in rate(skills, teams, match.winners).items():
        standing = standings[seat]
        standing.changes.create(
            match=match,
            seat=seat,
            mu=mu,
            gain=mu - standing.mu,
            narrowing=standing.sigma - sigma,
            provisional=standing.provisional,
            made_at=match.ended_at or timezone.now(),
        )
        standing.mu, standing.sigma, standing.rated = mu, sigma, standing.rated + 1
