"""Quick pairing: take the seat of whoever is waiting on the same terms, or else wait."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from pydantic import BaseModel, ConfigDict, Field

from games import matches
from games.engine import Json, Refused
from games.engine.game import AnyGame
from games.matches import NewMatch
from games.models import Match, Seat, Status
from games.policy.seating import shows_secrets
from games.policy.time_control import Control
from games.site_games import offered_game
from lobby.models import Player
from lobby.pairing.presence import creator_present

DEFAULT_CLOCK = Control.model_validate({"base": 600, "increment": 5})
RECENTLY_PRESENT = timedelta(seconds=10)
"""Long enough to load a page or reconnect. Whoever has been gone for longer is passed over."""


class QuickMatch(BaseModel):
    """What two players must agree on."""

    model_config = ConfigDict(extra="forbid")

    game: str
    preset: str | None = None
    options: Json | None = None
    clock: Control | None = None
    rated: bool = False
    ready: bool = Field(False, description="For a match that this opens. It need not agree.")


def two_player_preset(game: AnyGame) -> str:
    """The game's first preset for two players."""
    for_two = (name for name in game.presets if len(game.seat_names(game.configure(name))) == 2)
    return next(for_two, next(iter(game.presets)))


def has_terms(match: Match, new_match: NewMatch) -> bool:
    clock = new_match.clock.as_json() if new_match.clock else None
    options = match.rules.configure(new_match.preset, new_match.options)
    same_terms = (match.clock, match.rated) == (clock, new_match.rated)
    same_rules = match.rules.same_rules(match.game_options(), options)
    return same_terms and same_rules and match.start is None


@matches.seating_lock()
def pair(person: Player, terms: QuickMatch) -> Seat:
    """Asking again while waiting gives the same seat. Raises `Refused`."""
    game = offered_game(terms.game)
    new_match = NewMatch(
        game=game.name,
        preset=terms.preset or two_player_preset(game),
        options=terms.options,
        clock=terms.clock if game.realtime or "clock" in terms.model_fields_set else DEFAULT_CLOCK,
        spectators="fair",
        rated=terms.rated,
        ready=terms.ready,
        seat="random",
    )
    waiting = (
        Match.objects.filter(game=game.name, status=Status.WAITING, listed=True)
        .exclude(seats__reserved_for__isnull=False)
        .order_by("created_at")
    )
    own = next(_suitable(waiting.filter(seats__player=person), new_match), None)
    if own and own.seats.exclude(name="").count() > 1:
        return matches.join(own.id, person)
    others = waiting.filter(creator_present(RECENTLY_PRESENT)).exclude(seats__player=person)
    for match in _suitable(others, new_match):
        # A refusal passes this match over. `matches.create` repeats any that holds for them all.
        with suppress(Refused), transaction.atomic():
            if own:  # Both had a match waiting, because one was away when the other asked.
                matches.leave(own.id, person)
            return matches.join(match.id, person, quick=True)
    return matches.join(own.id, person) if own else matches.create(person, new_match)


def _suitable(waiting: QuerySet[Match], new_match: NewMatch) -> Iterator[Match]:
    """Whoever asks for a quick match has not agreed to spectators who see their secrets."""
    on_these_terms = (match for match in waiting if has_terms(match, new_match))
    return (match for match in on_these_terms if not shows_secrets(match.policy))
