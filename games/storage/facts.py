"""Who may see what of a match. Sockets, the API and the admin all ask here."""

from typing import NamedTuple

from games.engine import FAIR, FULL, Audience, Json, Refused
from games.engine.table import Table
from games.models import Match, Seat, Spectators, Status


class Role(NamedTuple):
    seats: tuple[int, ...]
    audience: Audience


def seats_of(match: Match, player_id: int | None) -> tuple[int, ...]:
    if player_id is None:
        return ()
    return tuple(seat.number for seat in match.seats.all() if seat.player_id == player_id)


def role_of(match: Match, player_id: int | None) -> Role:
    """Raises `Refused` for someone who may not watch."""
    if seats := seats_of(match, player_id):
        return Role(seats, seats[0])
    if match.over:
        return Role((), FULL)
    setting = spectators_now(match)
    if setting == Spectators.NONE and match.status == Status.PLAYING:
        raise Refused("no_spectators", "This match cannot be watched until it is over.")
    return Role((), FULL if setting == Spectators.FULL else FAIR)


def spectators_now(match: Match) -> str:
    """The match's setting, but a rated match keeps its secrets until it ends."""
    guarded = match.rated and not match.over and match.spectators == Spectators.FULL
    if guarded and match.rules.has_secrets(match.game_options()):
        return Spectators.FAIR.value
    return str(match.spectators)


def view_for(match: Match, table: Table, audience: Audience) -> Json:
    """While seats are open, any spectator may yet become a player, and so sees no secret."""
    return table.view(FAIR if audience == FULL and match.status == Status.WAITING else audience)


def seat_facts(seat: Seat, side: str) -> Json:
    facts = {
        "side": side,
        "name": seat.name,
        "bot": seat.bot,
        "account": seat.account,
        "reserved": not seat.taken and seat.reserved_for_id is not None,
    }
    return {key: value for key, value in facts.items() if value}


def rematch_facts(match: Match) -> Json | None:
    """The rematch on offer or under way, and the seat that offered it."""
    rematch = match.rematch
    if rematch is None or (rematch.status == Status.ABORTED and rematch.started_at is None):
        return None
    return {"id": rematch.id, "by": (*seats_of(match, rematch.creator_id), 0)[0]}
