"""Scouts' runs. On a board with few pieces, a scout is two or three moves from most squares."""

from collections.abc import Iterator

from games.stratego.board import RAYS
from games.stratego.bots.front import Front
from games.stratego.bots.ranks import BOMB, FLAG, SCOUT
from games.stratego.bots.terrain import beside, bits
from games.stratego.state import Step

SHARE = 0.8
"""How much of a prize the move before the strike earns."""
FADE = 0.75
"""That share falls by this factor with each further move."""
LONGEST = 5
"""The most moves in a run."""
RESERVE = 100.0
"""What a scout is worth for the better shot that it may have later."""


def runs(front: Front, moves: list[Step]) -> dict[Step, float]:
    """What each move of a scout is worth for the strike that it makes or prepares."""
    merits: dict[Step, float] = {}
    movers = bits(s for s, foe in front.foes.items() if foe.chance(BOMB) + foe.chance(FLAG) < 0.6)
    for post, scout in front.soldiers.items():
        if scout.rank != SCOUT:
            continue
        taken = (front.lakes | bits(front.soldiers) | bits(front.foes)) ^ 1 << post
        pulls: dict[int, float] = {}
        for square, foe in front.foes.items():
            if foe.moved or not foe.secrets:
                continue
            pulls[square] = -RESERVE
            prize = SHARE * (foe.attacked_by(scout).gain - RESERVE)
            if prize <= 0:
                continue
            pulls[square] = 0.0
            perils = beside(movers & ~(1 << square))
            for ring in _approaches(square, taken, perils, front.options.scout_strike):
                if post in ring:
                    break
                for stop in ring:
                    pulls[stop] = max(pulls.get(stop, 0.0), prize)
                prize *= FADE
        merits |= {move: pulls.get(move[1], 0.0) for move in moves if move[0] == post}
    return merits


def _approaches(target: int, taken: int, perils: int, strike: bool) -> Iterator[set[int]]:
    """The squares that are one move of a scout from `target`, then two, with no stop in peril."""
    ring, reached = {target}, perils
    for length in range(LONGEST):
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
