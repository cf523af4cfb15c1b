"""The opponents that hold beliefs, make plans and look ahead."""

from dataclasses import dataclass

from games.engine import Rng, Situation
from games.stratego.bots.base import StrategoBot
from games.stratego.bots.front import reckon
from games.stratego.bots.guard import guard
from games.stratego.bots.plans import plan
from games.stratego.bots.priors import is_small
from games.stratego.bots.runs import runs
from games.stratego.bots.search import best_move
from games.stratego.bots.setups import close_setup, seasoned_setup
from games.stratego.pieces import Rank
from games.stratego.state import Step

WHIM = 0.1
"""Plans are weighed this much out of true, so that no two games run alike."""


@dataclass(frozen=True)
class SeasonedBot(StrategoBot):
    shrewd: bool
    """Whether it judges hidden pieces by their conduct, and plays a small army its own way."""
    depth: int
    """The moves that it looks beyond its own and the capture in reply."""
    budget: int
    """The positions that it may visit for a move, at full effort."""

    def arrange(self, situation: Situation, rng: Rng) -> dict[int, Rank]:
        setup = close_setup if self._skirmishes(situation) else seasoned_setup
        return setup(situation.view["army"], rng)

    def choose(self, situation: Situation, moves: list[Step], rng: Rng) -> Step:
        front, moves = reckon(situation, self.shrewd), sorted(moves)
        skirmish = self._skirmishes(situation)
        plans, safety = plan(front, moves, situation.view["quiet"]), guard(front, moves, skirmish)
        merits = {
            move: (plans[move] + WHIM) * (1 + WHIM * rng.random()) + safety[move] for move in moves
        }
        if skirmish:
            for move, merit in runs(front, moves).items():
                merits[move] += merit
        return best_move(front, merits, self.budget * situation.effort, self.depth)

    def _skirmishes(self, situation: Situation) -> bool:
        return self.shrewd and is_small(situation.view["army"])
