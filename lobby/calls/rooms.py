"""Calls to the matches of a room, to play or to watch."""

from datetime import datetime
from typing import Any

from django.db.models import Exists, Q, QuerySet
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from games.engine import Json
from games.matches import UNFINISHED
from games.models.installed import is_installed
from games.signals import match_ended
from lobby.calls.topic import announce
from lobby.rooms.models import GONE_AFTER, Member, RoomMatch


@receiver(post_save, sender=RoomMatch)
def _announce_start(instance: RoomMatch, **_: Any) -> None:
    _announce_to_party(instance.match_id)


@receiver(match_ended)
def _announce_to_party(match_id: str, **_: Any) -> None:
    party = Member.objects.filter(room__played__match=match_id, status=Member.Status.IN)
    announce(party.values_list("player", flat=True))


def lately() -> datetime:
    """A member who has not been seen since this time counts as gone."""
    return timezone.now() - GONE_AFTER


def _attended(player_id: int, since: datetime) -> QuerySet[Member]:
    """A player's memberships of the rooms that they have not left, and are not long gone from."""
    return Member.objects.filter(player=player_id, status=Member.Status.IN, seen_at__gte=since)


def _waiting_for(player_id: int, since: datetime) -> QuerySet[RoomMatch]:
    """A player is called for as long as their match lasts, and a watcher only until they go."""
    own = Member.objects.filter(player=player_id, status=Member.Status.IN)
    return RoomMatch.objects.filter(
        Q(match__seats__player=player_id) | Q(room__in=_attended(player_id, since).values("room")),
        is_installed("match__game"),
        room__in=own.values("room"),
        match__status__in=UNFINISHED,
    ).distinct()


def takes_part(player_id: int, since: datetime) -> Q:
    return Q(Exists(_attended(player_id, since))) | Q(Exists(_waiting_for(player_id, since)))


def calls_for(player_id: int) -> list[Json]:
    return [
        {
            "match": each.match_id,
            "room": each.room_id,
            "name": each.room.title,
            "correspondence": "days" in (each.match.clock or {}),
            "watching": not each.match.policy.seats_of(player_id),
        }
        for each in _waiting_for(player_id, lately()).select_related("room__creator", "match")
    ]
