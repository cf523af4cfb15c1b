"""How `expert` sets up and chooses a move."""

from dataclasses import dataclass

from games.engine import Rng, Situation
from games.stratego.bots.assessment import assess
from games.stratego.bots.base import StrategoBot
from games.stratego.bots.defence import add_screening
from games.stratego.bots.expert import styles
from games.stratego.bots.plans import plan
from games.stratego.bots.priors import is_small
from games.stratego.bots.scout_runs import scout_run_scores
from games.stratego.bots.search import best_move
from games.stratego.bots.search_bot import NOISE
from games.stratego.bots.setups import setup_from_priors, small_army_setup
from games.stratego.pieces import Rank
from games.stratego.state import Step


@dataclass(frozen=True)
class ExpertBot(StrategoBot):
    depth: int
    """The moves that it looks beyond its own and the capture in reply."""
    budget: int
    """The positions that it may visit for a move, at full effort."""

    def arrange(self, situation: Situation, rng: Rng) -> dict[int, Rank]:
        army = situation.view["army"]
        if is_small(army):
            return small_army_setup(army, rng, styles.SMALL_ARMY_FLAG_POWER)
        return setup_from_priors(army, rng, styles.FORWARD)

    def choose(self, situation: Situation, moves: list[Step], rng: Rng) -> Step:
        small_army = is_small(situation.view["army"])
        style = styles.SMALL_ARMY if small_army else styles.FULL_ARMY
        position = assess(situation, advanced=True, weights=style.weights)
        moves = sorted(moves)
        plans = plan(position, moves, situation.view["quiet"])
        scores = {move: (plans[move] + NOISE) * (1 + NOISE * rng.random()) for move in moves}
        for part in (
            style.cover.scores(position, moves),
            style.placing.scores(position, moves),
            scout_run_scores(position, moves) if small_army else {},
        ):
            for move, score in part.items():
                scores[move] += score
        add_screening(position, scores)
        return best_move(position, scores, self.budget * situation.effort, self.depth)
