"""The one way to change a room, and the topic that tells of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone

from games import matches
from games.cluster.topics import topics
from games.engine import Refused, Text
from games.rate_limit import MINUTE, Quota
from lobby.models import Player
from lobby.rooms.models import Member, Room

ROOMS = "rooms"
"""`{id}` of a room that has changed in any way."""
CHANGES = Quota("room-changes", most=120, seconds=MINUTE)
"""For one player, over all rooms."""
NO_SUCH_ROOM = Text("There is no such room.")


def find(room_id: str) -> Room:
    try:
        return Room.objects.select_related("creator").get(id=room_id)
    except (Room.DoesNotExist, ValueError):
        raise Refused("not_found", NO_SUCH_ROOM) from None


def announce(room_id: str) -> None:
    topics.publish_on_commit(ROOMS, {"id": room_id})


@contextmanager
def changing(room_id: str, by: Player | None) -> Iterator[Room]:
    """A transaction that gives the room as it is now, and then saves and announces it.

    It holds the lock on seating, so changes come one at a time in every process.
    """
    if by:
        CHANGES.spend(
            by.pk, lambda wait: Text("That is too many changes. Wait %(wait)s s.", wait=wait)
        )
    with matches.seating_lock():
        room = find(room_id)
        if by:
            room.members.filter(player=by).update(seen_at=timezone.now())
        yield room
        room.changed_at = timezone.now()
        room.save()
        announce(room.id)


def membership_of(room: Room, player: Player) -> Member:
    if member := room.party().filter(player=player).first():
        return member
    raise Refused("forbidden", Text("Join the room first."))


def find_member(room: Room, member_id: int) -> Member:
    if member := room.party().filter(id=member_id).first():
        return member
    raise Refused("not_found", Text("That person is not in the room."))


def check_host(room: Room, player: Player) -> None:
    if room.host_id != player.pk:
        raise Refused("forbidden", Text("Only the room’s host can do that."))
