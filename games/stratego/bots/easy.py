"""An opponent that looks no further than the next fight."""

from games.engine import Rng, Situation
from games.stratego.board import NEIGHBOURS
from games.stratego.bots.base import StrategoBot
from games.stratego.bots.knowledge import Knowledge, read_knowledge
from games.stratego.bots.setups import basic_setup
from games.stratego.pieces import IMMOBILE, Rank, fight
from games.stratego.state import Step

VALUES: dict[Rank, float] = {
    "marshal": 100,
    "general": 70,
    "colonel": 42,
    "major": 26,
    "captain": 16,
    "lieutenant": 10,
    "sergeant": 7,
    "miner": 14,
    "scout": 4,
    "spy": 15,
    "bomb": 14,
    "flag": 300,
}
REVEAL_VALUE = 5.0
"""What it is worth to learn a rank."""
BONUS_PER_QUIET_MOVE = 0.25
"""What each move without a fight adds to the worth of starting one."""
DECAY = 0.8
"""A target's attraction (its pull) falls by this factor with each step to it."""
NEAR_FLAG_BONUS = 25.0
"""Added to the value of an enemy beside the flag. It decays with distance too."""
NOISE = 0.3


class EasyBot(StrategoBot):
    """Attacks at good odds, walks towards the best prize, and steps away from known danger."""

    def arrange(self, situation: Situation, rng: Rng) -> dict[int, Rank]:
        return basic_setup(situation.view["army"], rng)

    def choose(self, situation: Situation, moves: list[Step], rng: Rng) -> Step:
        scorer = MoveScorer(read_knowledge(situation), situation.view["quiet"])
        return max(moves, key=lambda move: scorer.score(*move) * (1 + NOISE * rng.random()))


class MoveScorer:
    """Scores the moves of one position."""

    def __init__(self, knowledge: Knowledge, quiet: int) -> None:
        self.knowledge = knowledge
        self.fight_bonus = quiet * BONUS_PER_QUIET_MOVE
        self.flag = next(square for square, rank in knowledge.own.items() if rank == "flag")
        kinds = {s: (rank, s in knowledge.moved) for s, rank in knowledge.enemy.items()}
        odds = {
            kind: knowledge.odds(square)
            for kind, square in {k: s for s, k in kinds.items()}.items()
        }
        self.odds = {square: odds[kind] for square, kind in kinds.items()}
        self._pulls: dict[Rank, list[float]] = {}

    def score(self, source: int, target: int) -> float:
        rank = self.knowledge.own[source]
        escape = self._danger(rank, source) - self._danger(rank, target)
        if target in self.knowledge.enemy:
            return self._prize(rank, target) + escape
        pull = self._pull(rank)
        # Only a step that gets nearer counts, and it counts for less than the fight at its end.
        return escape + (pull[target] / 2 if pull[target] > pull[source] else -0.1)

    def _prize(self, rank: Rank, square: int) -> float:
        """What attacking a square should gain."""
        seen = self.knowledge.enemy[square]
        distance = abs(square // 10 - self.flag // 10) + abs(square % 10 - self.flag % 10)
        bonus = NEAR_FLAG_BONUS * DECAY ** (2 * distance - 2)
        gain = 0.0 if seen else REVEAL_VALUE + self.fight_bonus
        for defender, chance in self.odds[square].items():
            result = fight(rank, defender)
            if result != "defender":
                gain += chance * (VALUES[defender] + bonus + (self.fight_bonus if seen else 0))
            if result != "attacker":
                gain -= chance * VALUES[rank]
        return gain

    def _danger(self, rank: Rank, square: int) -> float:
        """What standing on a square may cost, next to a piece known to be stronger."""
        for neighbour in NEIGHBOURS[square]:
            enemy = self.knowledge.enemy.get(neighbour)
            if enemy and enemy not in IMMOBILE and fight(enemy, rank) == "attacker":
                return VALUES[rank] * 0.8
        return 0.0

    def _pull(self, rank: Rank) -> list[float]:
        """For each square, the best prize that this rank can walk to, faded by the distance."""
        if rank in self._pulls:
            return self._pulls[rank]
        knowledge = self.knowledge
        pull = self._pulls[rank] = [0.0] * 100
        closed = knowledge.lakes | knowledge.enemy.keys()
        closed |= {square for square, own in knowledge.own.items() if own in IMMOBILE}
        queue = [(square, self._prize(rank, square)) for square in knowledge.enemy]
        queue.sort(key=lambda item: -item[1])
        for square, value in queue:  # The list grows as the pull spreads.
            # A friend in the way may move aside, but that takes time.
            passed_on = value * (DECAY**3 if square in knowledge.own else DECAY)
            for neighbour in NEIGHBOURS[square]:
                if passed_on > pull[neighbour] and neighbour not in closed:
                    pull[neighbour] = passed_on
                    queue.append((neighbour, passed_on))
        return pull
