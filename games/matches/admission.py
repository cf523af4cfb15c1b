"""Gathers what `games.policy.seating` needs to decide who may sit, and on which side."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import Protocol

from django.conf import settings
from django.contrib.auth import get_user_model
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.engine import Refused, Text
from games.matches.rows import UNFINISHED
from games.models import Match, Seat
from games.models.prepared import prepared
from games.policy import seating
from games.policy.seating import NoShows, Route
from games.rate_limit import HOUR, Quota
from games.signals import seat_asked

SIDES_REMEMBERED = 50
"""How many of a player's rated matches of one game decide their next side."""
FORKS = Quota("forks", most=120, seconds=HOUR)
"""For one player. Each whole `ENTRIES_A_FORK` of the log that is copied counts as one more."""
ENTRIES_A_FORK = 2_000


class Person(Protocol):
    """What a match needs to know of a player."""

    address_hash: str
    """Of the request that they are making, if any."""

    @property
    def pk(self) -> int: ...
    @property
    def is_guest(self) -> bool: ...
    @property
    def is_bot(self) -> bool: ...
    @property
    def display_name(self) -> str: ...


def check_may_sit(person: Person, route: Route, rated: bool, others: Collection[int]) -> None:
    """Every way to a seat passes here. `others` are the players seated or invited."""
    if rated:
        seating.check_may_be_rated(route, person.is_guest)
    everyone = {person.pk, *others}
    if get_user_model().objects.filter(pk__in=everyone, is_active=True).count() < len(everyone):
        raise account_closed()
    seat_asked.send(Match, player_id=person.pk, other_ids=others, route=route)
    if route.meets_strangers:
        seating.check_no_wait(no_shows_of(person.pk))
    unfinished = Match.objects.filter(seats__player=person.pk, status__in=UNFINISHED)
    if unfinished.values("id").distinct().count() >= settings.LIMITS.open_matches:
        why = Text(
            "You may have %(most)s unfinished matches. Finish or cancel one.",
            most=settings.LIMITS.open_matches,
        )
        raise Refused("too_many_matches", why)


def spend_fork(person: Person, entries: int) -> None:
    too_many = Text("You can play on %(most)s times an hour. Try later.", most=FORKS.most)
    FORKS.spend(person.pk, lambda _: too_many, cost=1 + entries // ENTRIES_A_FORK)


def account_closed() -> Refused:
    return Refused("forbidden", Text("A player of this match is no longer on the site."))


def people_at(seats: Collection[Seat]) -> set[int]:
    """The players who hold these seats, or for whom they are kept."""
    return {player for seat in seats if (player := seat.player_id or seat.reserved_for_id)}


@prepared
def _missed_since(player_id: int, since: datetime) -> QuerySet[Seat, datetime | None]:
    missed = Seat.objects.filter(player=player_id, no_show=True, match__ended_at__gt=since)
    return missed.values_list("match__ended_at", flat=True)


def no_shows_of(player_id: int) -> NoShows:
    now, limits = timezone.now(), settings.LIMITS
    times = _missed_since(player_id, now - timedelta(seconds=limits.no_show_window_seconds))
    return seating.no_shows([at for at in times if at], now, limits)


def rated_side(player_id: int, game: str, free: Sequence[int]) -> int:
    """The seat that a player is due. It changes only when another rated match of theirs starts.

    One that ended before every side had moved is left out, so that is no way to skip a side.
    """
    started = Seat.objects.filter(
        player=player_id,
        match__game=game,
        match__rated=True,
        match__started_at__isnull=False,
    ).exclude(match__seats__never_moved=True)
    recent = started.order_by("-match__started_at")[:SIDES_REMEMBERED]
    played = list(recent.values_list("match_id", "number"))
    draw = salted_hmac("rated side", f"{player_id} {game} {played[:1]}", algorithm="sha256")
    return seating.fair_side(free, [number for _, number in played], int(draw.hexdigest(), 16))
