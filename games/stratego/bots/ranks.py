"""Ranks as numbers, for the bots that calculate: 0 is the marshal, 9 the spy and 11 the flag."""

from collections.abc import Mapping

from games.stratego.pieces import RANKS, Rank, fight

NUMBERS = {rank: number for number, rank in enumerate(RANKS)}
MARSHAL, GENERAL, COLONEL, MINER, SCOUT, SPY, BOMB, FLAG = (
    NUMBERS[rank]
    for rank in ("marshal", "general", "colonel", "miner", "scout", "spy", "bomb", "flag")
)
RESULTS = [[fight(attacker, defender) for defender in RANKS] for attacker in RANKS[:BOMB]]
"""By attacker, then defender."""


def by_number(counts: Mapping[Rank, int]) -> list[int]:
    return [counts.get(rank, 0) for rank in RANKS]
