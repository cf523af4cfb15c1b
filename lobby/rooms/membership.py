"""Opening a room, coming and going, and who is its host."""

from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from games import matches
from games.engine import Refused, Text
from games.models import Match
from games.policy.seating import Route
from games.rate_limit import HOUR, Quota
from games.signals import seat_asked
from games.site_games import offered_games
from lobby.accounts.signals import player_renamed
from lobby.club.signals import member_removed
from lobby.models import Player
from lobby.rooms import seating
from lobby.rooms.changes import announce, changing, check_host, find_member, membership_of
from lobby.rooms.models import Member, Room, RoomMatch

MOST_PEOPLE = 40
NEW_ROOMS = Quota("rooms", most=20, seconds=HOUR)
KEEP_UNUSED = timedelta(days=30)


@matches.seating_lock()
def open_room(creator: Player) -> Room:
    too_many = Text("You can open %(most)s rooms an hour. Try later.", most=NEW_ROOMS.most)
    NEW_ROOMS.spend(creator.pk, lambda _: too_many)
    if not (games := offered_games()):
        raise Refused("not_offered", Text("This site offers no game at the moment."))
    room = Room.objects.create(creator=creator, host=creator)
    room.members.create(player=creator)
    seating.set_game(room, seating.NextGame(game=games[0].name))
    room.save()
    return room


def rooms_of(player_id: int) -> QuerySet[Room]:
    """The last used comes first."""
    own = Room.objects.filter(members__player=player_id, members__status=Member.Status.IN)
    return own.select_related("creator").order_by("-changed_at")


def join(room_id: str, player: Player) -> None:
    """A newcomer is given an open seat."""
    with changing(room_id, player) as room:
        if room.party().filter(player=player).exists():
            return
        _check_may_join(room, player)
        member, _ = room.members.update_or_create(
            player=player, defaults={"status": Member.Status.IN, "sitting_out": False}
        )
        room.host_id = room.host_id or player.pk
        seating.offer_seat(room, member)


def _check_may_join(room: Room, player: Player) -> None:
    if room.members.filter(player=player, status=Member.Status.REMOVED).exists():
        raise Refused("forbidden", Text("The host has removed you from this room."))
    if room.party().count() >= MOST_PEOPLE:
        raise Refused("full", Text("A room holds %(most)s people.", most=MOST_PEOPLE))
    hosts = [room.host_id] if room.host_id else []
    try:
        seat_asked.send(Match, player_id=player.pk, other_ids=hosts, route=Route.LINK)
    except Refused:
        raise Refused("forbidden", Text("This room is not open to you.")) from None


def leave(room_id: str, player: Player) -> None:
    with changing(room_id, player) as room:
        _take_out(room, membership_of(room, player), Member.Status.LEFT)


def remove(room_id: str, host: Player, member_id: int) -> None:
    with changing(room_id, host) as room:
        check_host(room, host)
        member = find_member(room, member_id)
        if member.player_id in (room.host_id, room.creator_id):
            why = Text("Neither the host nor whoever opened the room can be removed.")
            raise Refused("forbidden", why)
        _take_out(room, member, Member.Status.REMOVED)


def _take_out(room: Room, member: Member, status: Member.Status) -> None:
    """A host who goes is followed by whoever came first, of those who are here if there are any."""
    member.status = status
    member.save(update_fields=["status"])
    seating.unseat(room, member)
    if room.host_id == member.player_id:
        heir = min(room.party(), key=lambda other: other.away, default=None)
        room.host_id = heir.player_id if heir else None


def make_host(room_id: str, asker: Player, member_id: int) -> None:
    """The host may hand over. Others may take over as `may_take_over` says."""
    with changing(room_id, asker) as room:
        member = find_member(room, member_id)
        if member.player_id != asker.pk or not may_take_over(room, member, list(room.party())):
            check_host(room, asker)
        room.host_id = member.player_id


def may_take_over(room: Room, member: Member, party: list[Member]) -> bool:
    """Anyone may while the host is away, so that one flat battery does not end the evening.

    Whoever opened the room always may, so that nobody can take it from them.
    """
    host_is_here = any(each.player_id == room.host_id and not each.away for each in party)
    is_host = member.player_id == room.host_id
    return not is_host and (member.player_id == room.creator_id or not host_is_here)


def mark_here(room_id: str, player_id: int) -> None:
    own = Member.objects.filter(room=room_id, player=player_id, status=Member.Status.IN)
    if member := own.first():
        own.update(seen_at=timezone.now())
        if member.away:
            announce(room_id)


@receiver(member_removed)
def _take_out_of_every_room(player_id: int, **_: Any) -> None:
    for room_id in list(rooms_of(player_id).values_list("id", flat=True)):
        with changing(room_id, None) as room:
            _take_out(room, room.members.get(player=player_id), Member.Status.LEFT)


@receiver(player_renamed)
def _announce_name(player_id: int, **_: Any) -> None:
    for room_id in rooms_of(player_id).values_list("id", flat=True):
        announce(room_id)


def forget_unused_rooms() -> None:
    """Their chat and score go with them. Their matches stay."""
    playing = RoomMatch.objects.filter(room=OuterRef("pk"), match__status__in=matches.UNFINISHED)
    unused = Room.objects.filter(changed_at__lt=timezone.now() - KEEP_UNUSED)
    unused.exclude(Exists(playing)).delete()
