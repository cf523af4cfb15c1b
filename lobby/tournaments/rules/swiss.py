"""Swiss pairing by FIDE's Dutch system, which caissify-pairings implements.

Where that system has no pairing, its rules on sides give way. Two things never do: nobody plays an
opponent twice, and the bye goes to someone who has had the fewest.
"""

from collections.abc import Mapping
from itertools import combinations
from math import ceil, log2

from caissify_pairings.engines import get_engine

from games.engine import Json
from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.results import Game, Mark
from lobby.tournaments.rules.sides import preference, seat_order

MOST_ROUNDS = 15
BYE = 0
"""Stands for the opponent of whoever has the bye."""
SIDE_CLASH_COST = 10**6
BYE_POINT_COST = 10**9
SECOND_FREE_WIN_COST = 10**12
"""Each cost outweighs any sum of the smaller ones."""

Pair = tuple[int, int]
"""The lower seed first."""


def usual_rounds(players: int) -> int:
    """One more than it takes to leave a single unbeaten player, but never too many to pair."""
    if players <= 4:
        return players - 1 + players % 2  # Everyone meets, in whatever order they are paired.
    return min(ceil(log2(players)) + 1, ceil(players / 2))


def safe_field(rounds: int) -> int:
    """With this many players, each has yet to meet half the field, so a pairing always exists."""
    return 2 * rounds


def pair(event: Event) -> list[Game]:
    """The next round, or nothing if no pairing is left."""
    allowed = _allowed_pairs(event)
    by_fide = {each: 0 for each in allowed if not _fide_forbids(event, each)}
    # The library searches for ever, or repeats a match, if it is given a round with no pairing.
    if _cheapest(event, by_fide):
        pairs = _dutch(event)
    else:
        pairs = _cheapest(event, {each: _cost(event, each) for each in allowed})
    return [
        Game(event.round + 1, board, *_seated(event, each))
        for board, each in enumerate(sorted(pairs, key=lambda p: _board_order(event, p)), 1)
    ]


def _met(event: Event) -> set[Pair]:
    """Two players whose match was forfeited may be paired again."""
    return {
        (player, each.opponent)
        for player in event.players
        for each in event.played(player)
        if each.opponent and player < each.opponent
    }


def _count(event: Event, player: int, *marks: Mark) -> int:
    return sum(each.mark in marks for each in event.history[player])


def _allowed_pairs(event: Event) -> list[Pair]:
    met, present = _met(event), sorted(event.present)
    pairs = [each for each in combinations(present, 2) if each not in met]
    if len(present) % 2:
        byes = {player: _count(event, player, Mark.BYE) for player in present}
        pairs += [(BYE, player) for player in present if byes[player] == min(byes.values())]
    return pairs


def _fide_forbids(event: Event, pair: Pair) -> bool:
    """A second win without play, or two players who must both have the same side."""
    if pair[0] == BYE:
        return _count(event, pair[1], Mark.BYE, Mark.FORFEIT_WIN) > 0
    half = event.round * event.scoring.win / 2
    if event.round + 1 == event.rounds and any(event.points[player] > half for player in pair):
        return False
    one, other = (preference(event.seats(player)) for player in pair)
    return one.absolute and other.absolute and one.seat == other.seat


def _cost(event: Event, pair: Pair) -> int:
    one, other = pair
    if one == BYE:
        placing = round(2 * event.points[other]) * len(event.players) - other
        return SECOND_FREE_WIN_COST * _fide_forbids(event, pair) + BYE_POINT_COST * placing
    gap = round(2 * (event.points[one] - event.points[other]))
    return SIDE_CLASH_COST * _fide_forbids(event, pair) + gap**2


def _cheapest(event: Event, costs: Mapping[Pair, int]) -> list[Pair]:
    """The pairs that include everyone present at the least cost, or none if no pairs do."""
    import networkx  # Half a second, which only the process that pairs should spend.

    graph = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    pairs = [(min(pair), max(pair)) for pair in networkx.min_weight_matching(graph)]
    return pairs if 2 * len(pairs) >= len(event.present) else []


def _dutch(event: Event) -> list[Pair]:
    engine = get_engine("dutch")(
        players=[_as_entry(event, player) for player in sorted(event.present)],
        previous_pairings=_met(event),
        round_number=event.round + 1,
        total_rounds=event.rounds,
    )
    pairs = [(each["white_id"], each["black_id"] or BYE) for each in engine.generate_pairings()]
    return [(min(pair), max(pair)) for pair in pairs]


def _as_entry(event: Event, player: int) -> Json:
    return {
        "id": player,
        "starting_number": player,
        "score": event.points[player] / event.scoring.win,
        "color_hist": [("white", "black")[seat] for seat in event.seats(player)],
        "float_history": [_float(event, player, number) for number in range(1, event.round + 1)],
        "bye_count": _count(event, player, Mark.BYE),
        "forfeit_win_count": _count(event, player, Mark.FORFEIT_WIN),
    }


def _float(event: Event, player: int, number: int) -> str:
    """Whether a player was paired down or up in a round. A win without play counts as down."""
    encounter = next((each for each in event.history[player] if each.game.round == number), None)
    if encounter is None or encounter.opponent is None or not encounter.mark.played:
        return "down" if encounter and encounter.mark.won else "none"
    own, theirs = (_points_before(event, each, number) for each in (player, encounter.opponent))
    return "down" if own > theirs else "up" if own < theirs else "none"


def _points_before(event: Event, player: int, number: int) -> float:
    earlier = (each for each in event.history[player] if each.game.round < number)
    return sum(event.scoring.worth(each.mark) for each in earlier)


def _board_order(event: Event, pair: Pair) -> tuple[bool, float, float, int]:
    points = [event.points.get(player, 0) for player in pair]
    return pair[0] == BYE, -max(points), -sum(points), pair[0]


def _seated(event: Event, pair: Pair) -> tuple[int, int | None]:
    """Players who are yet to play take the first seat by turns, down the list of those paired."""
    if pair[0] == BYE:
        return pair[1], None
    higher = min(pair, key=lambda player: (-event.points[player], player))
    above = sum(
        each in event.present or bool(event.history[each])
        for each in event.players
        if each < higher
    )
    return seat_order(event, *pair, by_lot=(event.top_seed_seat + above) % 2)
