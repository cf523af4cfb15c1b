"""The opponents that hold beliefs, make plans and look ahead."""

from dataclasses import dataclass

from games.engine import Rng, Situation
from games.stratego.bots.base import StrategoBot
from games.stratego.bots.front import reckon
from games.stratego.bots.guard import guard
from games.stratego.bots.plans import plan
from games.stratego.bots.search import best_move
from games.stratego.bots.setups import seasoned_setup
from games.stratego.pieces import Rank
from games.stratego.state import Step

WHIM = 0.1
"""Plans are weighed this much out of true, so that no two games run alike."""


@dataclass(frozen=True)
class SeasonedBot(StrategoBot):
    shrewd: bool
    """Whether it judges hidden pieces by their conduct, and bluffs in a small setup."""
    depth: int
    """The moves that it looks beyond its own and the capture in reply."""
    budget: int
    """The positions that it may visit for a move, at full effort."""

    def arrange(self, situation: Situation, rng: Rng) -> dict[int, Rank]:
        return seasoned_setup(situation.view["army"], rng, bluff=self.shrewd)

    def choose(self, situation: Situation, moves: list[Step], rng: Rng) -> Step:
        front, moves = reckon(situation, self.shrewd), sorted(moves)
        plans, safety = plan(front, moves, situation.view["quiet"]), guard(front, moves)
        merits = {
            move: (plans[move] + WHIM) * (1 + WHIM * rng.random()) + safety[move] for move in moves
        }
        return best_move(front, merits, self.budget * situation.effort, self.depth)
