"""The baseline that other bots are measured against."""

from collections import Counter

from games.engine import Rng, Situation
from games.stratego.bots.base import StrategoBot
from games.stratego.pieces import Rank
from games.stratego.state import Step


class RandomBot(StrategoBot):
    """Any setup, and any legal move, each as likely as another."""

    def arrange(self, situation: Situation, rng: Rng) -> dict[int, Rank]:
        squares = list(range(40))
        rng.shuffle(squares)
        return dict(zip(squares, Counter(situation.view["army"]).elements(), strict=False))

    def choose(self, situation: Situation, moves: list[Step], rng: Rng) -> Step:
        return rng.choice(moves)
