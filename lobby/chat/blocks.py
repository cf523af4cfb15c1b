"""Blocking a player, and what a block prevents."""

from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.dispatch import receiver

from games.engine import Refused, Text
from games.models import Match
from games.signals import seat_asked
from lobby.callers import lock
from lobby.chat.models import Block
from lobby.chat.targets import Target, find_target
from lobby.models import Player

MOST_BLOCKS = 500


@transaction.atomic
def block(asker: Player, target: Target) -> Block:
    other = find_target(asker, target).player
    if lock(asker).blocks.exclude(blocked=other).count() >= MOST_BLOCKS:
        raise Refused(
            "rate_limited",
            Text("You may block %(most)s players. Unblock someone.", most=MOST_BLOCKS),
        )
    return Block.objects.get_or_create(player=asker, blocked=other)[0]


def blocked_either_way(person: Player) -> QuerySet[Player]:
    """Whom they block, and who blocks them."""
    return Player.objects.filter(
        Q(pk__in=person.blocks.values("blocked")) | Q(pk__in=person.blocked_by.values("player"))
    )


@receiver(seat_asked)
def _refuse_blocked_player(match: Match, player_id: int, **_: Any) -> None:
    """Whoever has blocked someone may still choose to sit down with them."""
    if Block.objects.filter(blocked=player_id, player__in=match.seats.values("player")).exists():
        raise Refused("forbidden", Text("This seat is not open to you."))
