"""The opponents that estimate hidden ranks, make plans and look ahead."""

from collections.abc import Callable
from dataclasses import dataclass

from games.engine import Rng, Situation
from games.stratego.bots.assessment import Assessment, assess
from games.stratego.bots.base import StrategoBot
from games.stratego.bots.deepening import best_move
from games.stratego.bots.defence import defence_scores
from games.stratego.bots.plans import plan
from games.stratego.bots.priors import is_small
from games.stratego.bots.scout_runs import scout_run_scores
from games.stratego.bots.setups import setup_from_priors, small_army_setup
from games.stratego.pieces import Rank
from games.stratego.state import Step

NOISE = 0.1
"""The random error in each plan's score, as a share of it, so that games vary."""


@dataclass(frozen=True)
class SearchBot(StrategoBot):
    advanced: bool
    """Whether it judges hidden pieces by their behaviour, and has tactics for small armies."""
    depth: int
    """The moves that it looks beyond its own and the capture in reply."""
    budget: int
    """The positions that it may visit for a move, at full effort."""

    def arrange(self, situation: Situation, rng: Rng) -> dict[int, Rank]:
        setup = small_army_setup if self._uses_small_army_tactics(situation) else setup_from_priors
        return setup(situation.view["army"], rng)

    def choose(self, situation: Situation, moves: list[Step], rng: Rng) -> Step:
        position = assess(situation, self.advanced)
        scores = self.scores(situation, position, moves, lambda: NOISE * rng.random())
        return best_move(position, scores, self.budget * situation.effort, self.depth)

    def scores(
        self,
        situation: Situation,
        position: Assessment,
        moves: list[Step],
        noise: Callable[[], float],
    ) -> dict[Step, float]:
        """What each move is worth apart from the fights that the search looks through."""
        moves = sorted(moves)
        small_army = self._uses_small_army_tactics(situation)
        plans = plan(position, moves, situation.view["quiet"])
        safety = defence_scores(position, moves, small_army)
        scores = {move: (plans[move] + NOISE) * (1 + noise()) + safety[move] for move in moves}
        if small_army:
            for move, move_score in scout_run_scores(position, moves).items():
                scores[move] += move_score
        return scores

    def _uses_small_army_tactics(self, situation: Situation) -> bool:
        return self.advanced and is_small(situation.view["army"])
