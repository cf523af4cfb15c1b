"""Blocking a player, and what a block prevents."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from django.db.models import Q, QuerySet
from django.dispatch import receiver

from games import matches
from games.engine import Refused, Text
from games.models.prepared import prepared
from games.policy import seating
from games.signals import seat_asked
from lobby.chat.models import Block
from lobby.chat.targets import Target, find_target
from lobby.models import Player

MOST_BLOCKS = 500


@matches.seating_lock()
def block(asker: Player, target: Target) -> Block:
    other = find_target(asker, target).player
    if asker.blocks.exclude(blocked=other).count() >= MOST_BLOCKS:
        raise Refused(
            "rate_limited",
            Text("You may block %(most)s players. Unblock someone.", most=MOST_BLOCKS),
        )
    matches.separate(asker.pk, other.pk)
    return Block.objects.get_or_create(player=asker, blocked=other)[0]


@prepared
def _one_block(player_id: int) -> QuerySet[Block, int]:
    found = Block.objects.filter(Q(player=player_id) | Q(blocked=player_id))
    return found.values_list("pk", flat=True)[:1]


def has_blocks(player_id: int) -> bool:
    """Whether they block anyone, or anyone blocks them."""
    return bool(_one_block(player_id))


def kept_apart(player_ids: Collection[int]) -> dict[int, dict[int, str]]:
    """For each of these players, the id and user name of all whom they block or who block them."""
    found = Block.objects.filter(Q(player__in=player_ids) | Q(blocked__in=player_ids))
    apart: dict[int, dict[int, str]] = defaultdict(dict)
    columns = ("player", "player__username", "blocked", "blocked__username")
    for blocker, blocker_name, blocked, blocked_name in found.values_list(*columns):
        apart[blocker][blocked], apart[blocked][blocker] = blocked_name, blocker_name
    return {player_id: apart[player_id] for player_id in player_ids if player_id in apart}


@receiver(seat_asked)
def _check_blocks(
    player_id: int, other_ids: Collection[int], route: seating.Route, **_: Any
) -> None:
    found = Block.objects.filter(
        Q(player=player_id, blocked__in=other_ids) | Q(player__in=other_ids, blocked=player_id)
    )
    seating.check_blocks(route, player_id, set(found.values_list("player", flat=True)))
