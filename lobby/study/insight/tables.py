"""A player's results at one game, as tables with labelled rows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

import orjson
from django.core.paginator import Page, Paginator

from games.engine import PluralText, Text
from games.engine.game import AnyGame
from games.policy.time_control import Control
from games.shown_names import FORMER_PLAYER, computer_name, shown_name
from lobby.history.wording import ending_title, rules_title
from lobby.models import Player
from lobby.study.insight.counting import Counts, Kind, Opponent, Results, counts_of

OPPONENTS_A_PAGE = 15


class Row(NamedTuple):
    label: str
    results: Results
    account: str = ""
    """An opponent's user name, if they have one."""
    guest: bool = False

    @property
    def percent(self) -> int:
        """The score, with a draw as half a win."""
        return round(100 * (self.results["win"] + self.results["draw"] / 2) / self.results.total())


class Insight(NamedTuple):
    """Each table has its most played row first."""

    variants: list[Row]
    sides: list[Row]
    clocks: list[Row]
    endings: list[Row]
    opponents: list[Row]
    page: "Page[Opponent]"
    """Of the opponents."""


def insight_of(player: Player, game: AnyGame, viewer_id: int | None, page: str | int) -> Insight:
    counts = counts_of(player, game, own=player.pk == viewer_id)
    sides = cache(lambda options: game.seat_names(game.parse_options(orjson.loads(options))))
    # Whoever is looking comes first.
    order = sorted(
        counts.opponents,
        key=lambda each: (
            viewer_id is None or each.player_id != viewer_id,
            -counts.opponents[each].total(),
            str(each),
        ),
    )
    shown = Paginator(order, OPPONENTS_A_PAGE).get_page(page)
    return Insight(
        variants=_table(counts, lambda kind: _variant(game, kind)),
        sides=_table(counts, lambda kind: sides(kind.options)[kind.seat]),
        clocks=[] if game.realtime else _table(counts, _clock),
        endings=_table(counts, lambda kind: ending_title(game, kind.reason)),
        opponents=_opponent_rows(counts, shown),
        page=shown,
    )


def _table(counts: Counts, label: Callable[[Kind], str]) -> list[Row]:
    totals: dict[str, Results] = defaultdict(Counter)
    for kind, results in counts.kinds.items():
        totals[label(kind)] += results
    rows = (Row(*each) for each in totals.items())
    return sorted(rows, key=lambda row: (-row.results.total(), row.label))


def _variant(game: AnyGame, kind: Kind) -> str:
    return rules_title(game, kind.preset, orjson.loads(kind.options))


def _clock(kind: Kind) -> str:
    if not (stored := orjson.loads(kind.clock or "null")):
        return Text("No clock")
    clock = Control(**stored)
    if clock.base is None:
        return PluralText("%(count)s day a move", "%(count)s days a move", clock.days or 0)
    time = (
        Text("%(seconds)s s", seconds=_plain(clock.base))
        if clock.base % 60
        else Text("%(minutes)s min", minutes=int(clock.base // 60))
    )
    if clock.delay:
        return Text("%(time)s, %(delay)s s delay", time=time, delay=_plain(clock.delay))
    if clock.increment:
        return Text("%(time)s + %(increment)s s", time=time, increment=_plain(clock.increment))
    return time


def _plain(seconds: float) -> float:
    return seconds if seconds % 1 else int(seconds)


def _opponent_rows(counts: Counts, opponents: Iterable[Opponent]) -> list[Row]:
    """Names are read now, since the counts may be older than a change of name or a deletion."""
    players = Player.objects.in_bulk([each.player_id for each in opponents if each.player_id])

    def row(opponent: Opponent) -> Row:
        results = counts.opponents[opponent]
        if player := players.get(opponent.player_id):
            account = "" if player.is_guest else player.username
            return Row(str(player), results, account, player.is_guest)
        if opponent.bot:
            return Row(computer_name(opponent.bot), results)
        return Row(shown_name(opponent.name or FORMER_PLAYER), results)

    return [row(opponent) for opponent in opponents]
