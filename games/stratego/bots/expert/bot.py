"""How `expert` sets up and chooses a move."""

from dataclasses import dataclass
from math import exp

from games.engine import Rng, Situation
from games.stratego.bots.assessment import assess
from games.stratego.bots.base import StrategoBot
from games.stratego.bots.deepening import best_move, playable_moves
from games.stratego.bots.defence import add_screening
from games.stratego.bots.expert import styles
from games.stratego.bots.expert.clues import read_clues
from games.stratego.bots.expert.features import Merits
from games.stratego.bots.expert.network import preferences
from games.stratego.bots.plans import plan
from games.stratego.bots.priors import is_small
from games.stratego.bots.scout_runs import scout_run_scores
from games.stratego.bots.search_bot import NOISE
from games.stratego.bots.setups import setup_from_priors, small_army_setup
from games.stratego.pieces import Rank
from games.stratego.state import Step

MARGIN = 60.0
"""The network is not shown a move that is this many points short of the best."""
TEMPERATURE = 0.4
"""At 1 it would vary its moves as much as it did in training, and near 0 hardly at all."""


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
        if is_small(situation.view["army"]):
            return self._with_small_army(situation, sorted(moves), rng)
        liked = self.full_army_preferences(situation, sorted(moves))
        most = max(liked.values())
        odds = [exp((preference - most) / TEMPERATURE) for preference in liked.values()]
        return rng.weighted(list(liked), odds)

    def full_army_preferences(self, situation: Situation, moves: list[Step]) -> dict[Step, float]:
        """The network's preference for each move that the search finds playable."""
        style = styles.FULL_ARMY
        clues = read_clues(situation)  # They replace what an `advanced` bot infers.
        position = assess(situation, advanced=False, weights=style.weights, evidence=clues)
        plans = plan(position, moves, situation.view["quiet"])
        placing = style.placing.scores(position, moves)
        defence = style.cover.scores(position, moves)
        add_screening(position, defence)
        scores = {move: plans[move] + placing[move] + defence[move] for move in moves}
        budget = self.budget * situation.effort
        gains = playable_moves(position, scores, budget, self.depth, MARGIN)
        merits = {m: Merits(plans[m], placing[m], defence[m], gain) for m, gain in gains.items()}
        return preferences(position, situation.view["quiet"], merits)

    def _with_small_army(self, situation: Situation, moves: list[Step], rng: Rng) -> Step:
        style = styles.SMALL_ARMY
        position = assess(situation, advanced=True, weights=style.weights)
        plans = plan(position, moves, situation.view["quiet"])
        scores = {move: (plans[move] + NOISE) * (1 + NOISE * rng.random()) for move in moves}
        for part in (style.cover.scores, style.placing.scores, scout_run_scores):
            for move, score in part(position, moves).items():
                scores[move] += score
        add_screening(position, scores)
        return best_move(position, scores, self.budget * situation.effort, self.depth)
