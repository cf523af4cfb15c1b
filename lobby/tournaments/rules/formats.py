"""The four formats, and what differs between them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from games.engine import Text
from lobby.tournaments.rules import arena, buchholz, knockout, round_robin, swiss, tie_breaks
from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.results import Game

SWISS, ROUND_ROBIN, KNOCKOUT, ARENA = "swiss", "round_robin", "knockout", "arena"


def _points(event: Event) -> Mapping[int, float]:
    return event.points


class Format(NamedTuple):
    title: Text
    description: Text
    largest_field: int
    late_entry: bool
    pair: Callable[[Event], list[Game]]
    """The next round's games, with no results. It can take seconds."""
    tie_breaks: tuple[tie_breaks.TieBreak, ...]
    """In order. The last is the seed, so no two players share a rank."""
    tie_break_notes: tuple[Text, ...] = ()
    """How they count what was not played."""
    ranked_by: Callable[[Event], Mapping[int, float]] = _points


FORMATS = {
    SWISS: Format(
        Text("Swiss"),
        Text("Each round pairs players with like scores, and no two play each other twice."),
        largest_field=64,
        late_entry=True,
        pair=swiss.pair,
        tie_breaks=(
            tie_breaks.BUCHHOLZ_CUT,
            tie_breaks.BUCHHOLZ,
            tie_breaks.SWISS_SONNEBORN_BERGER,
            tie_breaks.SWISS_HEAD_TO_HEAD,
            tie_breaks.WINS,
            tie_breaks.SEED,
        ),
        tie_break_notes=buchholz.UNPLAYED_ROUNDS,
    ),
    ROUND_ROBIN: Format(
        Text("Round robin"),
        Text("Everyone plays everyone."),
        largest_field=20,
        late_entry=False,
        pair=round_robin.pair,
        tie_breaks=(
            tie_breaks.HEAD_TO_HEAD,
            tie_breaks.SONNEBORN_BERGER,
            tie_breaks.WINS,
            tie_breaks.SEED,
        ),
        tie_break_notes=(tie_breaks.FORFEITS_COUNT,),
    ),
    KNOCKOUT: Format(
        Text("Knockout"),
        Text("Whoever loses is out. Players are ranked by how far they get, not by points."),
        largest_field=128,
        late_entry=False,
        pair=knockout.pair,
        tie_breaks=(tie_breaks.SEED,),
        ranked_by=knockout.rounds_won,
    ),
    ARENA: Format(
        Text("Arena"),
        Text(
            "You are paired again as soon as you are free, until time is up. A match that has"
            " begun by then is played out, and counts."
        ),
        largest_field=200,
        late_entry=True,
        pair=arena.pair,
        tie_breaks=(tie_breaks.WINS, tie_breaks.SONNEBORN_BERGER, tie_breaks.SEED),
        tie_break_notes=(tie_breaks.FORFEITS_COUNT,),
    ),
}
