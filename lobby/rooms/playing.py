"""Starting and stopping a room's match."""

from typing import Any

from django.dispatch import receiver

from games import matches
from games.engine import Refused, Text
from games.policy.seating import Route
from games.signals import match_ended
from games.site_games import offered_game
from lobby.models import Player
from lobby.rooms.changes import announce, changing, check_host
from lobby.rooms.models import Member, Room, RoomMatch

MOST_MATCHES = 200
"""In one score, which is worked out from its matches at each reading."""


def check_may_start(room: Room, party: list[Member]) -> None:
    """What everyone in the room is told. Blocks and a player's own limits are checked later."""
    if room.match_in_play():
        raise Refused("started", Text("A match is being played."))
    offered_game(room.game)
    by_id = {member.id: member for member in party}
    if not all("bot" in seat or seat.get("member") in by_id for seat in room.seats):
        raise Refused("open_seat", Text("Every seat needs a person or the computer."))
    seated = [by_id[seat["member"]] for seat in room.seats if "member" in seat]
    if not seated:
        raise Refused("open_seat", Text("At least one seat needs a person."))
    if gone := next((member for member in seated if member.gone), None):
        why = Text("%(name)s has gone. Wait for them, or give their seat away.", name=str(gone))
        raise Refused("away", why)
    if room.played.filter(in_score=True).count() >= MOST_MATCHES:
        why = Text("A score holds %(most)s matches. Clear it to play on.", most=MOST_MATCHES)
        raise Refused("score_full", why)


def start(room_id: str, host: Player) -> None:
    """The match is casual and unlisted, and its spectators see no secrets."""
    with changing(room_id, host) as room:
        check_host(room, host)
        party = list(room.party())
        check_may_start(room, party)
        players = {member.id: member.player for member in party}
        sitters = [
            matches.Computer(seat["bot"]) if "bot" in seat else players[seat["member"]]
            for seat in room.seats
        ]
        _check_may_sit_together([each for each in sitters if isinstance(each, Player)])
        game = offered_game(room.game)
        options = game.configure(room.preset, room.options)
        terms = matches.PairedMatch(
            tournament="",
            game=room.game,
            preset=room.preset,
            options=options.model_dump(mode="json"),
            clock=room.clock,
            rated=False,
            listed=False,
        )
        room.played.create(match=matches.open_paired(terms, sitters, host))
        if maps := game.map_rules():
            # The random map that the host chose was for this match. The next gets another.
            for name in maps.pinning_options:
                room.options.pop(name, None)


def _check_may_sit_together(people: list[Player]) -> None:
    """The site words these refusals for the player, and here the host reads them."""
    for person in people:
        others = [other.pk for other in people if other != person]
        try:
            matches.check_may_sit(person, Route.LINK, False, others)
        except Refused as why:
            name = person.display_name
            if why.code == "too_many_matches":
                said = Text("%(name)s has too many unfinished matches.", name=name)
            else:
                said = Text("%(name)s cannot be seated with these players.", name=name)
            raise Refused(why.code, said) from None


def stop(room_id: str, host: Player) -> None:
    """Abort the match in play, so that it counts for nothing."""
    with changing(room_id, host) as room:
        check_host(room, host)
        if not (match_id := room.match_in_play()):
            raise Refused("over", Text("No match is being played."))
        matches.call_off(match_id)


def clear_score(room_id: str, host: Player) -> None:
    """A match in play will count towards the new score."""
    with changing(room_id, host) as room:
        check_host(room, host)
        room.played.exclude(match__status__in=matches.UNFINISHED).update(in_score=False)


@receiver(match_ended)
def _announce_result(match_id: str, **_: Any) -> None:
    """If this is lost, the room's pages still find the result at their next poll."""
    for room_id in RoomMatch.objects.filter(match=match_id).values_list("room", flat=True):
        announce(room_id)
