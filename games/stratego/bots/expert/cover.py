"""The race to each entrance (a square beside the flag), for every rank that an intruder may have.

Unlike `flag_race`, it weighs the entrances one by one, and counts the time that a defender loses
behind its own friends.
"""

from collections import deque
from dataclasses import dataclass
from math import sqrt

from games.stratego.board import NEIGHBOURS
from games.stratego.bots.assessment import Assessment
from games.stratego.bots.bitboards import beside, bits, distances, squares_in
from games.stratego.bots.ranks import BOMB, MINER, RESULTS
from games.stratego.state import Step

DECAY = 0.9
"""An intruder's cost falls by this factor with each step that it has to go."""
MAX_INTRUDER_DISTANCE = 16
TOO_FAR = 30
"""The steps of a defender that has no way to an entrance."""
DETOUR = 2
"""The steps that a defender loses for each friend in its way."""


@dataclass(frozen=True)
class Cover:
    miner_cost: float
    """The cost of a miner at an entrance that nobody can stop."""
    other_cost: float
    """The same for any other rank, at an entrance with no bomb."""
    lead_factor: float
    """The most by which a lead multiplies those costs: the side ahead has more to lose."""
    miner_suspicion: float
    """The chance that an intruder is a miner is raised to this power."""
    unmoved_share: float
    """The share of the cost that counts for a piece that has yet to move."""
    even_lag: float
    """The steps that a defender is behind when half of the cost counts."""
    spread: float
    """The steps either side of that lag over which most of the cost builds up."""
    lag_cost: float
    """The share added for each step behind, so that a defender who is late still comes."""

    def scores(self, position: Assessment, moves: list[Step]) -> dict[Step, float]:
        """How much each move lessens the danger of losing a race to the flag."""
        posts = {s: piece.rank for s, piece in position.own_pieces.items() if piece.rank < BOMB}
        walls = position.lakes | bits(position.own_pieces.keys() - posts.keys())
        scores = dict.fromkeys(moves, 0.0)
        for entrance in NEIGHBOURS[position.flag]:
            steps = _steps_past_friends(entrance, walls, bits(posts))
            to_go = distances(entrance, walls)
            for rank in (MINER,) if walls >> entrance & 1 else range(BOMB):
                if intruders := self._intruders(position, rank, to_go):
                    defenders = [s for s, own in posts.items() if RESULTS[own][rank] != "defender"]
                    self._race(intruders, to_go, {s: steps[s] for s in defenders}, steps, scores)
        return scores

    def _intruders(self, position: Assessment, rank: int, to_go: list[int]) -> dict[int, float]:
        """By square, the cost of failing to stop each enemy that may have this rank."""
        stake = min(self.lead_factor, max(1.0, position.lead))
        stake *= self.miner_cost if rank == MINER else self.other_cost
        power = self.miner_suspicion if rank == MINER else 1.0
        return {
            square: stake * share * chance**power * DECAY ** to_go[square]
            for square, enemy_piece in position.enemy_pieces.items()
            if (share := 1.0 if enemy_piece.moved else self.unmoved_share)
            and to_go[square] <= MAX_INTRUDER_DISTANCE
            and (chance := enemy_piece.chance(rank))
        }

    def _race(
        self,
        intruders: dict[int, float],
        to_go: list[int],
        defenders: dict[int, int],
        steps: list[int],
        scores: dict[Step, float],
    ) -> None:
        """Add to `scores` for one rank at one entrance. `defenders` gives the steps from each."""
        nearest, second, *_ = [*sorted(defenders.values()), TOO_FAR, TOO_FAR]
        before = max(1, nearest)  # Beside the entrance is near enough to take whoever enters it.
        for source, target in scores:
            if source not in defenders:
                continue
            after = max(1, min(steps[target], second if defenders[source] == nearest else nearest))
            if after != before or target in intruders:
                for square, cost in intruders.items():
                    left = 0.0 if target == square else self._risk(after - to_go[square])
                    scores[source, target] += cost * (self._risk(before - to_go[square]) - left)

    def _risk(self, lag: int) -> float:
        late = (lag - self.even_lag) / self.spread
        return (1 + late / sqrt(1 + late * late)) / 2 + self.lag_cost * max(0, lag)


def _steps_past_friends(entrance: int, walls: int, friends: int) -> list[int]:
    """The steps from each square to `entrance`."""
    steps = [TOO_FAR] * 100
    steps[entrance] = 0
    edge = 1 << entrance
    reached, held_up = walls | edge, deque([0] * DETOUR)
    for count in range(1, TOO_FAR):
        ring = beside(edge) & ~reached
        reached |= ring
        for square in squares_in(ring):
            steps[square] = count
        held_up.append(ring & friends)
        edge = ring & ~friends | held_up.popleft()
    return steps
