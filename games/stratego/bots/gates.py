"""A small army's defence: each gate to the flag needs a keeper who can stop whoever comes."""

from games.stratego.board import NEIGHBOURS
from games.stratego.bots.front import Front
from games.stratego.bots.ranks import BOMB, MINER, RESULTS
from games.stratego.bots.terrain import bits, distances
from games.stratego.state import Step

ALARM = 600.0
"""The cost of an intruder at a gate that nobody can stop."""
CALM = 0.85
"""That cost falls by this factor with each step that the intruder has to go."""
ASLEEP = 0.3
"""The share of it that counts for a piece that has yet to move."""
EXPOSURE = (0.0, 0.03, 0.1, 0.25, 0.65, 0.8, 0.88, 0.94, 0.97, 1.0)
"""The share of it that counts, by the keeper's lag: from three steps in hand to six behind."""
IN_HAND = 3


def keep_gates(front: Front, moves: list[Step]) -> dict[Step, float]:
    """How much each move lessens the danger of losing a race to the flag."""
    posts = {s: soldier.rank for s, soldier in front.soldiers.items() if soldier.rank < BOMB}
    walls = front.lakes | bits(front.soldiers.keys() - posts.keys())
    gates = {gate: distances(gate, walls) for gate in NEIGHBOURS[front.flag]}
    merits = dict.fromkeys(moves, 0.0)
    for square, foe in front.foes.items():
        for rank, chance in foe.odds:
            ways = [
                steps for gate, steps in gates.items() if rank == MINER or not walls >> gate & 1
            ]
            if rank >= BOMB or not ways:
                continue
            weight = ALARM * chance * (1.0 if foe.moved else ASLEEP)
            for _ in range(min(steps[square] for steps in ways)):
                weight *= CALM
            keepers = [post for post, own in posts.items() if RESULTS[own][rank] != "defender"]
            before = _exposure(ways, square, keepers)
            for source, target in moves:
                if source in keepers:
                    moved = [target if post == source else post for post in keepers]
                    after = 0.0 if target == square else _exposure(ways, square, moved)
                    merits[source, target] += weight * (before - after)
    return merits


def _exposure(ways: list[list[int]], intruder: int, keepers: list[int]) -> float:
    if not keepers:
        return 1.0
    lag = max(min(steps[post] for post in keepers) - steps[intruder] for steps in ways)
    return EXPOSURE[max(0, min(len(EXPOSURE) - 1, lag + IN_HAND))]
