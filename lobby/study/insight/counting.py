"""Counts a player's results at one game, in two queries that read no other player's matches."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import orjson
from django.core.cache import cache
from django.db.models import Case, Count, Exists, F, OuterRef, TextField, Value, When
from django.db.models.functions import Cast

from games.engine.game import AnyGame
from games.models import Seat
from games.rate_limit import MINUTE
from lobby.models import Player
from lobby.ratings.lookup import counted_seats

KEPT_SECONDS = 10 * MINUTE
Results = Counter[str]
"""The number of each `Seat.Result`."""


class Kind(NamedTuple):
    """What some matches have in common. `options` and `clock` are JSON."""

    preset: str
    options: str
    clock: str | None
    seat: int
    reason: str


class Opponent(NamedTuple):
    """A player, a bot's level, or the name of someone who has since been deleted."""

    player_id: int | None = None
    bot: str = ""
    name: str = ""


@dataclass
class Counts:
    kinds: dict[Kind, Results] = field(default_factory=lambda: defaultdict(Counter))
    opponents: dict[Opponent, Results] = field(default_factory=lambda: defaultdict(Counter))


def counts_of(player: Player, game: AnyGame, own: bool) -> Counts:
    """Only the player's `own` view names the opponents of link-only matches.

    The player's record is part of the cache's key, so a new or annulled result shows at once.
    """
    record = player.standings.filter(game=game.name).order_by("variant")
    totals = "-".join(f"{each.wins}.{each.draws}.{each.losses}" for each in record)
    key = f"insight.{player.pk}.{game.name}.{own}.{totals}"
    counts: Counts | None = cache.get(key)
    if counts is None:
        counts = Counts()
        _count_kinds(counts, player, game)
        _count_opponents(counts, player, game, own)
        cache.set(key, counts, KEPT_SECONDS)
    return counts


def _as_text(column: str) -> Cast:
    return Cast(column, TextField())


def _count_kinds(counts: Counts, player: Player, game: AnyGame) -> None:
    seats = counted_seats(player, game.name).annotate(
        options=_as_text("match__options"), clock=_as_text("match__clock")
    )
    columns = ("match__preset", "options", "clock", "number", "match__reason", "result")
    for *kind, result, count in seats.values_list(*columns).annotate(Count("id")):
        counts.kinds[Kind(*kind)][result] = count


def _count_opponents(counts: Counts, player: Player, game: AnyGame, own: bool) -> None:
    seats = counted_seats(player, game.name)
    crowded = Exists(Seat.objects.filter(match=OuterRef("match"), number=2))
    pairs = (seats if own else seats.filter(match__listed=True)).annotate(
        other=F("match__seats__number"),
        other_result=F("match__seats__result"),
        other_player=F("match__seats__player"),
        other_bot=F("match__seats__bot"),
        other_name=F("match__seats__name"),
        # Only with a third seat can there be allies, whom the options name.
        options=Case(When(crowded, then=_as_text("match__options")), default=Value(None)),
    )
    columns = ("number", "other", "options", "result", "other_result")
    groups = pairs.exclude(other=F("number")).values_list(
        *columns, "other_player", "other_bot", "other_name"
    )
    teams: dict[str, list[tuple[int, ...]]] = {}
    for seat, other, options, result, theirs, player_id, bot, name, count in groups.annotate(
        Count("id")
    ):
        if options and options not in teams:
            teams[options] = game.teams(game.parse_options(orjson.loads(options)))
        allied = any(seat in team and other in team for team in teams.get(options, ()))
        if not allied and player_id != player.pk:
            opponent = Opponent(player_id, bot, "" if player_id or bot else name)
            counts.opponents[opponent][_between(result, theirs)] += count


def _between(own: str, theirs: str) -> str:
    """Two who both lost to a third have drawn with each other."""
    if own == theirs:
        return "draw"
    return "win" if own == "win" or theirs == "loss" else "loss"
