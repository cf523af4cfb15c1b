"""Quick pairing: take the seat of whoever is waiting on the same terms, or else wait."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from pydantic import BaseModel, ConfigDict

from games import matches
from games.engine import Json, Refused
from games.engine.game import AnyGame
from games.matches import NewMatch
from games.models import Match, Seat, Status
from games.policy.time_control import Control
from games.site_games import site_game
from lobby.chat.blocks import blocked_either_way
from lobby.models import Player
from lobby.pairing.models import Pool
from lobby.pairing.presence import creator_present

DEFAULT_CLOCK = Control.model_validate({"base": 600, "increment": 5})
RECENTLY_PRESENT = timedelta(seconds=10)
"""Long enough to load a page or reconnect. Whoever has been gone for longer is passed over."""


class Terms(BaseModel):
    """What two players must agree on."""

    model_config = ConfigDict(extra="forbid")

    game: str
    preset: str | None = None
    options: Json | None = None
    clock: Control | None = None
    rated: bool = False


def two_player_preset(game: AnyGame) -> str:
    """The game's first preset for two players."""
    for_two = (name for name in game.presets if len(game.seat_names(game.configure(name))) == 2)
    return next(for_two, next(iter(game.presets)))


def has_terms(match: Match, new_match: NewMatch) -> bool:
    clock = new_match.clock.as_json() if new_match.clock else None
    options = match.rules.configure(new_match.preset, new_match.options)
    return (match.clock, match.rated, match.game_options()) == (clock, new_match.rated, options)


@transaction.atomic
def pair(person: Player, terms: Terms) -> Seat:
    """Asking again while waiting gives the same seat. Raises `Refused`."""
    game = site_game(terms.game)
    new_match = NewMatch(
        game=game.name,
        preset=terms.preset or two_player_preset(game),
        options=terms.options,
        clock=terms.clock if game.realtime or "clock" in terms.model_fields_set else DEFAULT_CLOCK,
        spectators="fair",
        rated=terms.rated,
        seat="random",
    )
    Pool.objects.select_for_update().get_or_create(game=game.name)
    waiting = (
        Match.objects.filter(game=game.name, status=Status.WAITING, listed=True)
        .exclude(seats__reserved_for__isnull=False)
        .order_by("created_at")
    )
    own = next(
        (each for each in waiting.filter(seats__player=person) if has_terms(each, new_match)), None
    )
    if own and own.seats.exclude(name="").count() > 1:
        return matches.join(own.id, person)
    others = waiting.filter(creator_present(RECENTLY_PRESENT)).exclude(seats__player=person)
    for match in others.exclude(seats__player__in=blocked_either_way(person)):
        if has_terms(match, new_match) and (seat := _take(match, person)):
            if own:  # Both had a match waiting, because one was away when the other asked.
                matches.call_off(own.id, only_if_waiting=True)
            return seat
    return matches.join(own.id, person) if own else matches.create(person, new_match)


def _take(match: Match, person: Player) -> Seat | None:
    """None if the seat has gone. `matches.create` will raise any other refusal again."""
    with suppress(Refused):
        return matches.join(match.id, person)
    return None
