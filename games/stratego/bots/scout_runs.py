"""Scouts' runs. On a board with few pieces, a scout is two or three moves from most squares."""

from collections.abc import Iterator

from games.stratego.board import RAYS
from games.stratego.bots.assessment import Assessment
from games.stratego.bots.bitboards import beside, bits
from games.stratego.bots.ranks import BOMB, FLAG, SCOUT
from games.stratego.state import Step

SHARE = 0.8
"""How much of a prize the move before the strike earns."""
DECAY = 0.75
"""That share falls by this factor with each further move."""
LONGEST_RUN = 5
"""The most moves in a run."""


def scout_run_scores(position: Assessment, moves: list[Step]) -> dict[Step, float]:
    """What each move of a scout is worth for the strike that it makes or prepares."""
    scores: dict[Step, float] = {}
    unused = position.weights.unused_scout
    movers = bits(
        s
        for s, enemy_piece in position.enemy_pieces.items()
        if enemy_piece.chance(BOMB) + enemy_piece.chance(FLAG) < 0.6
    )
    for post, scout in position.own_pieces.items():
        if scout.rank != SCOUT:
            continue
        taken = (
            position.lakes | bits(position.own_pieces) | bits(position.enemy_pieces)
        ) ^ 1 << post
        pulls: dict[int, float] = {}
        for square, enemy_piece in position.enemy_pieces.items():
            if enemy_piece.moved or not enemy_piece.secrets:
                continue
            pulls[square] = -unused
            prize = SHARE * (enemy_piece.attacked_by(scout).gain - unused)
            if prize <= 0:
                continue
            pulls[square] = 0.0
            unsafe = beside(movers & ~(1 << square))
            for ring in _approaches(square, taken, unsafe, position.options.scout_strike):
                if post in ring:
                    break
                for stop in ring:
                    pulls[stop] = max(pulls.get(stop, 0.0), prize)
                prize *= DECAY
        scores |= {move: pulls.get(move[1], 0.0) for move in moves if move[0] == post}
    return scores


def _approaches(target: int, taken: int, unsafe: int, strike: bool) -> Iterator[set[int]]:
    """The squares that are one move of a scout from `target`, then two, avoiding `unsafe`."""
    ring, reached = {target}, unsafe
    for length in range(LONGEST_RUN):
        stops, ring = ring, set()
        for stop in stops:
            for ray in RAYS[stop]:
                for square in ray if length or strike else ray[:1]:
                    if taken >> square & 1:
                        break
                    if not reached >> square & 1:
                        ring.add(square)
        reached |= bits(ring)
        yield ring
