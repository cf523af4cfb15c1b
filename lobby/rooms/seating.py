"""The next match: its game, and who has which seat."""

import secrets
from collections import Counter

from pydantic import BaseModel, ConfigDict

from games import matches
from games.engine import Json, Refused, Text
from games.models import Seat
from games.policy.time_control import Control
from games.site_games import offered_game
from lobby.models import Player
from lobby.rooms.changes import changing, check_host, find_member, membership_of
from lobby.rooms.models import Member, Room

_random = secrets.SystemRandom()


class NextGame(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str
    preset: str | None = None
    options: Json | None = None
    clock: Control | None = None


def choose_game(room_id: str, host: Player, terms: NextGame) -> None:
    with changing(room_id, host) as room:
        check_host(room, host)
        set_game(room, terms)


def set_game(room: Room, terms: NextGame) -> None:
    """Whoever has a seat that the new game also has keeps it. People then replace the computer."""
    game = offered_game(terms.game)
    count = len(game.seat_names(game.configure(terms.preset, terms.options)))
    matches.check_clock(game, terms.clock)
    room.game, room.preset = game.name, terms.preset or next(iter(game.presets))
    room.options, room.clock = terms.options or {}, terms.clock and terms.clock.as_json()
    before: list[Json] = [*room.seats, *[{}] * count][:count]
    room.seats = [seat if "member" in seat else {} for seat in before]
    for member in _next_to_play(room):
        offer_seat(room, member)
    for number, seat in enumerate(before):
        if not room.seats[number] and seat.get("bot") in game.bots():
            room.seats[number] = seat


def offer_seat(room: Room, member: Member) -> None:
    """Give someone with no seat the first open one, if there is one."""
    if {"member": member.id} not in room.seats and {} in room.seats:
        room.seats[room.seats.index({})] = {"member": member.id}


def unseat(room: Room, member: Member) -> None:
    room.seats = [{} if seat == {"member": member.id} else seat for seat in room.seats]


def fill_seat(
    room_id: str, asker: Player, number: int, member_id: int | None, bot: str | None
) -> None:
    """The host may put anyone anywhere, or open a seat. Others may move to an open one."""
    with changing(room_id, asker) as room:
        own = membership_of(room, asker)
        if not 0 <= number < len(room.seats):
            last = len(room.seats) - 1
            raise Refused("bad_seat", Text("The seats are 0 to %(last)s.", last=last))
        if member_id != own.id:
            check_host(room, asker)
        elif room.host_id != asker.pk and room.seats[number] not in ({}, {"member": own.id}):
            raise Refused("full", Text("That seat is taken."))
        if member_id == own.id:
            room.members.filter(id=own.id).update(sitting_out=False)
        if member_id is not None:
            _seat_member(room, find_member(room, member_id), number)
        elif bot is not None:
            matches.check_bot_level(offered_game(room.game), bot)
            room.seats[number] = {"bot": bot}
        else:
            room.seats[number] = {}


def _seat_member(room: Room, member: Member, number: int) -> None:
    """If they already have a seat, they change places with whoever has this one."""
    if member.sitting_out:
        raise Refused("forbidden", Text("%(name)s only wants to watch.", name=str(member)))
    seat = {"member": member.id}
    if seat in room.seats:
        room.seats[room.seats.index(seat)] = room.seats[number]
    room.seats[number] = seat


def sit_out(room_id: str, player: Player, out: bool) -> None:
    with changing(room_id, player) as room:
        member = membership_of(room, player)
        member.sitting_out = out
        member.save(update_fields=["sitting_out"])
        if out:
            unseat(room, member)
        else:
            offer_seat(room, member)


def shuffle(room_id: str, host: Player) -> None:
    """Deal the seats at random to those who have played least. The computer keeps what is left."""
    with changing(room_id, host) as room:
        check_host(room, host)
        count = len(room.seats)
        people: list[Json] = [{"member": member.id} for member in _next_to_play(room)]
        bots = [seat for seat in room.seats if "bot" in seat]
        room.seats = [*people, *bots, *[{}] * count][:count]
        _random.shuffle(room.seats)


def _next_to_play(room: Room) -> list[Member]:
    """Those who are here and want to play, by how few of the score's matches they have had."""
    counted = room.played.filter(in_score=True).values("match")
    played = Counter(Seat.objects.filter(match__in=counted).values_list("player", flat=True))
    keen = [member for member in room.party() if not member.away and not member.sitting_out]
    _random.shuffle(keen)
    return sorted(keen, key=lambda member: played[member.player_id])
