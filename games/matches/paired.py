"""Opening a match whose players a tournament or a room has chosen."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine import Json
from games.matches.admission import Person
from games.matches.rows import seating_lock
from games.matches.seats import save_and_start_if_full, seat_bot, seat_person
from games.models import Match, Seat
from games.models.match import Spectators
from games.site_games import site_game


class PairedMatch(NamedTuple):
    """These fields of a `Match`."""

    tournament: str
    game: str
    preset: str
    options: Json
    clock: Json | None
    rated: bool
    listed: bool


class Computer(NamedTuple):
    level: str
    name: str = ""
    """In place of the usual name for its level."""


@seating_lock()
def open_paired(
    terms: PairedMatch, sitters: Sequence[Person | Computer], starter: Person | None = None
) -> Match:
    """Seat everyone, in order, and begin play.

    It does not ask `check_may_sit`. A tournament's players agreed to their opponents by entering,
    and a round must not stall. A room asks first, and names its host as the `starter`.
    """
    game = site_game(terms.game)
    has_secrets = game.has_secrets(game.parse_options(terms.options))
    match = Match.objects.create(
        **terms._asdict(),
        rules_version=game.rules_version,
        spectators=Spectators.FAIR if has_secrets else Spectators.FULL,
        ready=game.realtime,
    )
    seats = [Seat(match=match, number=number) for number in range(len(sitters))]
    for seat, sitter in zip(seats, sitters, strict=True):
        if isinstance(sitter, Computer):
            seat_bot(seat, game, sitter.level)
            seat.name = sitter.name or seat.name
        else:
            seat_person(seat, sitter)
    Seat.objects.bulk_create(seats)
    save_and_start_if_full(match, starter)
    return match
