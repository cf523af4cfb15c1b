"""What pieces are worth, given the two armies that are left."""

from collections.abc import Sequence
from math import sqrt

from games.stratego.bots.ranks import BOMB, FLAG, MARSHAL, MINER, NUMBERS, SCOUT, SPY
from games.stratego.state import State

TOP = 240.0
"""The worth of the strongest rank in play."""
RUNG = 0.62
"""Each step down that matters leaves this share."""
PRESENCE = 150.0
"""Shared among a side's mobile pieces, so that the last ones are dear."""
MINERS = 70.0
"""Shared among a side's miners, while there are bombs to clear."""
ASSASSIN = 60.0
"""Added to a spy while the enemy has a marshal."""
SCOUTING = 3.0
BOMB_WORTH = 16.0
DECISIVE = 300.0
"""The lead that `advantage` puts at 0.7."""


def worths(own: Sequence[int], enemy: Sequence[int]) -> list[float]:
    """The worth of one of a side's pieces, by rank, from both sides' counts. The flag's is 0."""
    worth = [0.0] * (FLAG + 1)
    presence = PRESENCE / max(1, sum(own[:BOMB]))
    power, above = TOP, None
    for rank in range(BOMB):
        holders = own[rank] > 0, enemy[rank] > 0
        if any(holders):
            # Two ranks with no opposing piece at or between them win and lose the same fights.
            if above and (holders != above or all(holders)):
                power *= RUNG
            above = holders
        worth[rank] = power + presence
    if enemy[BOMB]:
        worth[MINER] += MINERS / max(1, own[MINER])
    if enemy[MARSHAL]:
        worth[SPY] += ASSASSIN
    worth[SCOUT] += SCOUTING
    worth[BOMB] = BOMB_WORTH
    return worth


def strength(own: Sequence[int], enemy: Sequence[int]) -> float:
    return sum(count * worth for count, worth in zip(own, worths(own, enemy), strict=True))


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
    return lead / sqrt(lead * lead + DECISIVE * DECISIVE)
