"""What anyone with the link may know of a room. The API and the sockets both send it."""

from typing import NamedTuple

from games.engine import Json, Refused
from games.models import Match
from games.site_games import site_game
from lobby.history.wording import terms_title
from lobby.page_feed import without_nulls
from lobby.rooms import membership, playing, score
from lobby.rooms.models import Member, Room

RESULTS_SHOWN = 10


class Reading(NamedTuple):
    facts: Json
    members: dict[int | None, int]
    """By player id."""


def read(room: Room) -> Reading:
    party, played = list(room.party()), score.scored_matches(room)
    facts = {
        "id": room.id,
        "title": room.title,
        "members": [_member_facts(room, member, party) for member in party],
        "next": _next_match(room, party),
        "match": room.match_in_play(),
        "score": score.table(room, played),
        "results": [_result(match) for match in played[:RESULTS_SHOWN]],
    }
    return Reading(without_nulls(facts), {member.player_id: member.id for member in party})


def _member_facts(room: Room, member: Member, party: list[Member]) -> Json:
    return {
        "id": member.id,
        "name": member.player.display_name,
        "guest": member.player.is_guest,
        "host": member.player_id == room.host_id,
        "creator": member.player_id == room.creator_id,
        "away": member.away,
        "sitting_out": member.sitting_out,
        "may_take_over": membership.may_take_over(room, member, party),
    }


def _next_match(room: Room, party: list[Member]) -> Json | None:
    """None if the site no longer has its game, or the game its options."""
    try:
        game = site_game(room.game)
        options = game.configure(room.preset, room.options)
    except Refused:
        return None
    team_of = {seat: number for number, team in enumerate(game.teams(options)) for seat in team}
    # A guest who is forgotten leaves an id behind in their seat.
    here = [{"member": member.id} for member in party]
    seats = [
        {"side": side, "team": team_of[number], **(seat if "bot" in seat or seat in here else {})}
        for number, (side, seat) in enumerate(
            zip(game.seat_names(options), room.seats, strict=False)
        )
    ]
    return {
        "game": game.name,
        "title": game.title,
        "preset": room.preset,
        "rules": terms_title(game, room.preset, options),
        "options": room.options,
        "clock": room.clock,
        "seats": seats,
        "obstacle": _obstacle(room, party),
    }


def _obstacle(room: Room, party: list[Member]) -> str | None:
    try:
        playing.check_may_start(room, party)
    except Refused as why:
        return why.message
    return None


def _result(match: Match) -> Json:
    return {
        "match": match.id,
        "game": match.game,
        "title": match.rules.title,
        "seats": [{"name": seat.shown_name, "result": seat.result} for seat in match.seats.all()],
    }
