"""Counts each finished match in its players' records and ratings, exactly once.

Whoever sets `Match.settled` does the counting in the same transaction. So any number of processes
may try at once, and a crash leaves the match for the next to try.
"""

import logging
from collections import Counter
from typing import Any, cast

from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Least
from django.dispatch import receiver
from django.utils import timezone

from games.cluster.topics import MATCHES, topics
from games.engine import Refused
from games.models import Match, Seat, Status
from games.models.installed import is_installed
from games.signals import match_ended
from games.storage.restore import read_match
from lobby.models import Player
from lobby.ratings.lookup import ratings_of
from lobby.ratings.models import RatingChange, Standing
from lobby.ratings.skill import NEWCOMER, rate

ANNULLED = "annulled"
RESULT_COLUMNS = {"win": "wins", "draw": "draws", "loss": "losses"}
BATCH = 100

logger = logging.getLogger(__name__)


def uncounted_matches() -> QuerySet[Match]:
    return Match.objects.filter(status=Status.FINISHED, settled=False)


@receiver(match_ended)
def _count_at_once(match_id: str, **_: Any) -> None:
    count_result(match_id)


def count_missed_results() -> None:
    missed = uncounted_matches().order_by("ended_at")
    for match_id in list(missed.values_list("id", flat=True)[:BATCH]):
        try:
            count_result(match_id)
        except Refused as why:
            logger.warning("Match %s cannot be rated: %s", match_id, why)


@transaction.atomic
def count_result(match_id: str) -> None:
    if not uncounted_matches().filter(id=match_id).update(settled=True):
        return
    match = read_match(match_id)
    standings = _add_to_records(match, 1)
    if rated := match.policy.rated_seats():
        _rate(match, {seat: standings[seat] for seat in rated})
    for standing in standings.values():
        standing.save()


@transaction.atomic
def annul(match_id: str) -> bool:
    """Remove a finished match's result from records and ratings. False if there is none."""
    count_result(match_id)
    decided = Match.objects.filter(id=match_id, status=Status.FINISHED).exclude(reason=ANNULLED)
    if (match := decided.select_for_update().first()) is None:
        return False
    decided.update(winners=[], reason=ANNULLED, revision=F("revision") + 1)
    for standing in _add_to_records(match, -1).values():
        standing.save()
    for change in match.rating_changes.select_related("standing").order_by("standing__player"):
        _take_back(change, _variant(match))
    Seat.objects.filter(match_id=match_id).update(result="")
    topics.publish_on_commit(MATCHES, {"id": match_id})
    return True


@transaction.atomic
def recount(player: Player) -> None:
    """Recompute a player's wins, draws and losses, after seats were transferred to them."""
    player.standings.filter(is_installed()).update(wins=0, draws=0, losses=0)
    theirs = Match.objects.filter(id__in=player.seats.values("match"))
    counts = Counter(
        (match.game, _variant(match), seat.result)
        for match in theirs.filter(settled=True).prefetch_related("seats").iterator(BATCH)
        for seat in _counted_seats(match)
        if seat.player_id == player.pk
    )
    for (game, variant, result), count in counts.items():
        column = RESULT_COLUMNS[result]
        player.standings.update_or_create(game=game, variant=variant, defaults={column: count})


def _variant(match: Match) -> str:
    return match.rules.rated_variant(match.options)


def _take_back(change: RatingChange, variant: str) -> None:
    """A shared change is undone in every rating that was carried over from its own."""
    own = change.standing
    moved = Standing.objects.filter(player=own.player_id, game=own.game)
    if not change.shared:
        moved = moved.filter(id=own.id)
    moved.filter(variant__in=(own.variant, variant)).update(rated=F("rated") - 1)
    moved.update(
        mu=F("mu") - change.gain, sigma=Least(F("sigma") + change.narrowing, NEWCOMER.sigma)
    )
    later = RatingChange.objects.filter(standing__in=moved, id__gt=change.id)
    later.update(mu=F("mu") - change.gain)
    change.delete()


def _counted_seats(match: Match) -> list[Seat]:
    counted = match.policy.counted_seats()
    return [seat for seat in match.seats.all() if seat.number in counted and seat.result]


def _add_to_records(match: Match, by: int) -> dict[int, Standing]:
    """Each seat's standing, locked and changed but not saved. Locks are taken in one order."""
    standings = {}
    for seat in sorted(_counted_seats(match), key=lambda seat: seat.player_id or 0):
        locked = Standing.objects.select_for_update()
        standing, _ = locked.get_or_create(
            player_id=cast(int, seat.player_id), game=match.game, variant=_variant(match)
        )
        column = RESULT_COLUMNS[seat.result]
        setattr(standing, column, max(0, getattr(standing, column) + by))
        standings[seat.number] = standing
    return standings


def _rate(match: Match, standings: dict[int, Standing]) -> None:
    """Seats that are not rated still count as opponents. A deleted account is a newcomer."""
    seats = list(match.seats.all())
    others = ratings_of([s.player_id for s in seats if s.player_id], match.game, match.options)
    skills = {s.number: others[s.player_id].skill if s.player_id else NEWCOMER for s in seats}
    losers = [seat.number for seat in seats if seat.result == Seat.Result.LOSS]
    new_skills = rate(skills, match.rules.teams(match.game_options()), losers)
    for seat, standing in standings.items():
        mu, sigma = new_skills[seat]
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
