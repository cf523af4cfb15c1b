"""Plays an attack on one cell forward, with average flows and losses."""

from typing import NamedTuple

from games.xbattle.bots.expert.board import ExpertBoard

UPDATES = 6
MOST_SUPPLY, MOST_RELIEF = 2, 3
"""The troops an update that a line can keep bringing to an attacker, and to the defender."""
ROUNDED_AWAY = 0.3
"""Flow is rounded down, which holds back about this many troops."""
WIPED_OUT = 0.5


class Forecast(NamedTuple):
    gain: float
    """The enemy's losses, less ours."""
    falls: bool


def average_loss(own: float, other: float, ferocity: int) -> float:
    """What `battle.fight` takes from a side. Even one troop kills about a quarter of `ferocity`."""
    odds = (other / own) ** 2
    return min(own, ferocity * (odds if odds >= 1 else (1 + odds) ** 2 / 4))


def forecast(board: ExpertBoard, ring: list[int], target: int) -> Forecast:
    """The outcome if all the cells of `ring` aim at the target."""
    stacks = {cell: float(board.mobile(cell)) for cell in ring}
    supply = {cell: _supply(board, cell, ring) for cell in ring}
    relief, ferocity = min(MOST_RELIEF, board.enemy_inflow(target)), board.options["fight"]
    ours, theirs = float(board.engaged.get(target, 0)), float(board.opposition[target])
    gain = 0.0
    for _ in range(UPDATES):
        for cell in ring:
            flow = stacks[cell] * board.flow_rate(cell, target) - ROUNDED_AWAY
            moved = max(0, min(flow, board.full - ours))
            ours += moved
            stacks[cell] += supply[cell] - moved
        if ours < WIPED_OUT:
            break
        lost = average_loss(ours, theirs, ferocity)
        killed = average_loss(theirs, ours, ferocity) * min(1, ours)
        ours, theirs, gain = ours - lost, theirs - killed, gain + killed - lost
        if theirs < WIPED_OUT:
            return Forecast(gain, falls=True)
        theirs = min(board.full, theirs + relief)
    return Forecast(gain, falls=False)


def _supply(board: ExpertBoard, cell: int, ring: list[int]) -> float:
    behind = (c for c in board.grid.neighbours[cell] if board.friendly(c) and c not in ring)
    return min(MOST_SUPPLY, board.inflow(cell, behind)) + board.towns.get(cell, 0) / 100
