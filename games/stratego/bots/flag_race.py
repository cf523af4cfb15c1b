"""A small army's defence: a defender must win the race to each entrance (square by the flag)."""

from games.stratego.board import NEIGHBOURS
from games.stratego.bots.assessment import Assessment
from games.stratego.bots.bitboards import bits, distances
from games.stratego.bots.ranks import BOMB, MINER, RESULTS
from games.stratego.state import Step

INTRUDER_COST = 600.0
"""The cost of an intruder at an entrance that nobody can stop."""
DECAY = 0.85
"""That cost falls by this factor with each step that the intruder has to go."""
UNMOVED_SHARE = 0.3
"""The share of it that counts for a piece that has yet to move."""
RISK_BY_LAG = (0.0, 0.03, 0.1, 0.25, 0.65, 0.8, 0.88, 0.94, 0.97, 1.0)
"""The share of it that counts, by the defender's lag: from three steps ahead to six behind."""
MAX_LEAD = 3


def flag_race_scores(position: Assessment, moves: list[Step]) -> dict[Step, float]:
    """How much each move lessens the danger of losing a race to the flag."""
    posts = {s: piece.rank for s, piece in position.own_pieces.items() if piece.rank < BOMB}
    walls = position.lakes | bits(position.own_pieces.keys() - posts.keys())
    entrances = {entrance: distances(entrance, walls) for entrance in NEIGHBOURS[position.flag]}
    scores = dict.fromkeys(moves, 0.0)
    for square, enemy_piece in position.enemy_pieces.items():
        for rank, chance in enemy_piece.odds:
            ways = [
                steps
                for entrance, steps in entrances.items()
                if rank == MINER or not walls >> entrance & 1
            ]
            if rank >= BOMB or not ways:
                continue
            weight = INTRUDER_COST * chance * (1.0 if enemy_piece.moved else UNMOVED_SHARE)
            for _ in range(min(steps[square] for steps in ways)):
                weight *= DECAY
            defenders = [post for post, own in posts.items() if RESULTS[own][rank] != "defender"]
            before = _risk(ways, square, defenders)
            for source, target in moves:
                if source in defenders:
                    moved = [target if post == source else post for post in defenders]
                    after = 0.0 if target == square else _risk(ways, square, moved)
                    scores[source, target] += weight * (before - after)
    return scores


def _risk(ways: list[list[int]], intruder: int, defenders: list[int]) -> float:
    if not defenders:
        return 1.0
    lag = max(min(steps[post] for post in defenders) - steps[intruder] for steps in ways)
    return RISK_BY_LAG[max(0, min(len(RISK_BY_LAG) - 1, lag + MAX_LEAD))]
