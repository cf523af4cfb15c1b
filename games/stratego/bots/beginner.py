"""A first opponent, with a newcomer's habits."""

from games.engine import Rng, Situation
from games.stratego.bots.easy import EasyBot, MoveScorer
from games.stratego.bots.knowledge import read_knowledge
from games.stratego.pieces import Rank, fight
from games.stratego.state import Step

OVERLOOKED = 0.6
"""The chance that it does not think of one of its pieces in a turn."""
MOVED_PRIZE, STILL_PRIZE = 30.0, 4.0
"""What attacking an unknown piece is worth, if that has moved and if it has not."""
KNOWN_PRIZES = {"attacker": 10.0, "both": 5.0, "defender": -50.0}
"""What attacking a known piece is worth, by who would win."""


class BeginnerBot(EasyBot):
    """Chases whatever has moved, at any odds. It never runs away, and does not guard its flag."""

    def choose(self, situation: Situation, moves: list[Step], rng: Rng) -> Step:
        scorer = _RashScorer(read_knowledge(situation), quiet=0)
        sources = sorted({source for source, _ in moves})
        noticed = {source for source in sources if rng.random() >= OVERLOOKED}
        scores = {move: scorer.score(*move) for move in moves}
        useful = [move for move in moves if move[0] in noticed and scores[move] > 0]
        return max(useful or moves, key=lambda move: scores[move] * (1 + rng.random()))


class _RashScorer(MoveScorer):
    def _prize(self, rank: Rank, square: int) -> float:
        if seen := self.knowledge.enemy[square]:
            return KNOWN_PRIZES[fight(rank, seen)]
        return MOVED_PRIZE if square in self.knowledge.moved else STILL_PRIZE

    def _danger(self, rank: Rank, square: int) -> float:
        return 0.0
