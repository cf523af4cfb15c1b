"""How likely each hidden enemy piece is to have each rank."""

from collections.abc import Mapping
from itertools import combinations
from math import fsum, prod
from operator import mul

from games.stratego.board import HOMES, NEIGHBOURS
from games.stratego.bots.history import Behaviour, History
from games.stratego.bots.knowledge import Knowledge
from games.stratego.bots.priors import Priors
from games.stratego.bots.ranks import BOMB, FLAG, NUMBERS, RESULTS, by_number

Odds = list[float]
"""A chance for each rank."""

PRIOR_SMOOTHING = 0.2
"""The share of a prior that is spread evenly, for opponents who set up as few people do."""
LIKELIHOOD_RATIOS: dict[Behaviour, float] = {
    "approached": 5.0,
    "neared": 2.0,
    "backed": 5.0,
    "spared": 0.15,
    "fled": 0.2,
}
"""How much likelier each behaviour is in a piece that would win by attacking."""
TOP_RANK_FACTOR = 3.0
"""Multiplies the ratio when the piece went near a marshal or a general."""
SCALING_ROUNDS = 6


def rank_odds(
    knowledge: Knowledge,
    history: History,
    priors_for: Priors,
    seat: int,
    advanced: bool,
    small: bool,
    evidence: Mapping[int, Odds],
) -> dict[int, Odds]:
    """The odds for each hidden piece of `seat`, the enemy, by its square.

    Only an `advanced` bot infers ranks from what pieces approach and avoid, and goes through
    every way in which a `small` army's flag and bombs could stand. `evidence` gives, by square,
    likelihoods that the caller has worked out itself.
    """
    home = HOMES[seat]
    usual = [sum(column) / len(home) for column in zip(*priors_for.shares, strict=True)]
    weights = {}
    for square in sorted(square for square, rank in knowledge.enemy.items() if not rank):
        origin = history.origin(square)
        shares = priors_for.shares[home.index(origin)] if origin in home else usual
        odds = [
            share + PRIOR_SMOOTHING * (mean - share)
            for share, mean in zip(shares, usual, strict=True)
        ]
        if square in knowledge.moved:
            odds[BOMB] = odds[FLAG] = 0.0
        if square in evidence:
            odds = list(map(mul, odds, evidence[square]))
        if advanced and (past := history.pieces.get(square)):
            for behaviour, rank in past.behaviour:
                ratio = LIKELIHOOD_RATIOS[behaviour] * (
                    TOP_RANK_FACTOR if rank < 2 and LIKELIHOOD_RATIOS[behaviour] > 1 else 1
                )
                for own in range(BOMB):
                    if RESULTS[own][rank] == "attacker":
                        odds[own] *= ratio
        weights[square] = odds
    counts = by_number(knowledge.unseen)
    _fit(weights, counts)
    if advanced and small:
        _weigh_layouts(weights, knowledge, history, priors_for.guards, usual[BOMB])
    else:
        _look_for_guards(weights, knowledge, history, priors_for.guards, usual[BOMB], home)
    _fit(weights, counts)
    return weights


def _fit(weights: dict[int, Odds], counts: list[int]) -> None:
    """Scale ranks and pieces in turn, so that a piece's odds make 1 and a rank's make its count."""
    rows = list(weights.values())
    if not rows:
        return
    columns = list(zip(*rows, strict=True))
    by_rank = [float(count > 0) for count in counts]
    for _ in range(SCALING_ROUNDS):
        by_piece = [1 / (sum(map(mul, row, by_rank)) or 1) for row in rows]
        by_rank = [
            count / (sum(map(mul, column, by_piece)) or 1)
            for count, column in zip(counts, columns, strict=True)
        ]
    for row in rows:
        total = sum(map(mul, row, by_rank)) or 1
        row[:] = [weight / total for weight in map(mul, row, by_rank)]


def _look_for_guards(
    weights: dict[int, Odds],
    knowledge: Knowledge,
    history: History,
    guards: float,
    bombs: float,
    home: range,
) -> None:
    """A flag is likelier where its neighbours began as bombs, and less so where they did not."""

    def bomb_chance(square: int) -> float:
        if square in history.fallen:
            return history.fallen[square] == BOMB
        if square not in knowledge.enemy or square in knowledge.moved:
            return 0
        rank = knowledge.enemy[square]
        return NUMBERS[rank] == BOMB if rank else weights[square][BOMB]

    with_bomb, without = guards / bombs, (1 - guards) / (1 - bombs)
    for square, odds in weights.items():
        if odds[FLAG]:
            for neighbour in NEIGHBOURS[square]:
                if neighbour in home:
                    odds[FLAG] *= without + (with_bomb - without) * bomb_chance(neighbour)


def _weigh_layouts(
    weights: dict[int, Odds], knowledge: Knowledge, history: History, guards: float, bombs: float
) -> None:
    """Place the flag and the bombs together, since each is evidence for the other."""
    mobile = {s: fsum(odds[:BOMB]) for s, odds in weights.items() if s not in knowledge.moved}
    found = {square for square, rank in history.fallen.items() if rank == BOMB}
    found |= {square for square, rank in knowledge.enemy.items() if rank == "bomb"}
    guarded = guards / bombs * (1 - bombs) / (1 - guards)
    totals = {square: [0.0] * (FLAG + 1) for square in mobile}
    for flag in mobile:
        for laid in combinations([s for s in mobile if s != flag], knowledge.unseen["bomb"]):
            fixed = {flag: FLAG} | dict.fromkeys(laid, BOMB)
            weight = prod(weights[s][fixed[s]] if s in fixed else mobile[s] for s in mobile)
            weight *= prod(guarded for s in NEIGHBOURS[flag] if s in laid or s in found)
            for square, total in totals.items():
                if square in fixed:
                    total[fixed[square]] += weight
                elif weight:
                    for rank in range(BOMB):
                        total[rank] += weight * weights[square][rank] / mobile[square]
    weights |= totals
