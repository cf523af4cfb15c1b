"""What pieces are worth, given the two armies that are left."""

from collections.abc import Sequence
from math import sqrt

from games.stratego.bots.ranks import BOMB, FLAG, MARSHAL, MINER, NUMBERS, SCOUT, SPY
from games.stratego.bots.weights import STANDARD, Weights
from games.stratego.state import State

TOP_VALUE = 240.0
"""The worth of the strongest rank in play."""
RANK_RATIO = 0.62
"""A rank's value over that of the next stronger rank, where the two fight differently."""
BOMB_VALUE = 16.0
CLEAR_LEAD = 300.0
"""The lead that `advantage` puts at 0.7."""


def rank_values(
    own: Sequence[int], enemy: Sequence[int], weights: Weights = STANDARD
) -> list[float]:
    """The worth of one of a side's pieces, by rank, from both sides' counts. The flag's is 0."""
    value = [0.0] * (FLAG + 1)
    mobile_bonus = weights.mobile_bonus / max(1, sum(own[:BOMB]))
    power, above = TOP_VALUE, None
    for rank in range(BOMB):
        holders = own[rank] > 0, enemy[rank] > 0
        if any(holders):
            # Two ranks with no opposing piece at or between them win and lose the same fights.
            if above and (holders != above or all(holders)):
                power *= RANK_RATIO
            above = holders
        value[rank] = power + mobile_bonus
    if enemy[BOMB]:
        value[MINER] += weights.miner_bonus / max(1, own[MINER])
    if enemy[MARSHAL]:
        value[SPY] += weights.spy_bonus
    value[SCOUT] += weights.scout_bonus
    value[BOMB] = BOMB_VALUE
    return value


def strength(own: Sequence[int], enemy: Sequence[int]) -> float:
    return sum(count * value for count, value in zip(own, rank_values(own, enemy), strict=True))


def advantage(state: State) -> float:
    """Who is ahead, from -1 (Blue has won) to 1 (Red has won), by the pieces that are left."""
    if state.outcome:
        return float((0 in state.outcome.winners) - (1 in state.outcome.winners))
    if not state.in_battle:
        return 0.0
    red, blue = counts = [0] * (FLAG + 1), [0] * (FLAG + 1)
    for piece in state.board:
        if piece:
            counts[piece.seat][NUMBERS[piece.rank]] += 1
    lead = strength(red, blue) - strength(blue, red)
    return lead / sqrt(lead * lead + CLEAR_LEAD * CLEAR_LEAD)
