"""An opponent that looks no further than the next fight."""

from games.engine import Rng, Situation
from games.stratego.board import NEIGHBOURS
from games.stratego.bots.base import StrategoBot
from games.stratego.bots.intel import Intel, gather
from games.stratego.bots.setups import sound_setup
from games.stratego.pieces import IMMOBILE, Rank, fight
from games.stratego.state import Step

WORTH: dict[Rank, float] = {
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
DISCOVERY = 5.0
"""What it is worth to learn a rank."""
IMPATIENCE = 0.25
"""What each move without a fight adds to the worth of starting one."""
FADE = 0.8
"""A prize's pull falls by this factor with each step to it."""
FLAG_GUARD = 25.0
"""The bounty on an enemy beside the flag. It fades with distance too."""
WHIM = 0.3


class EasyBot(StrategoBot):
    """Attacks at good odds, walks towards the best prize, and steps away from known danger."""

    def arrange(self, situation: Situation, rng: Rng) -> dict[int, Rank]:
        return sound_setup(situation.view["army"], rng)

    def choose(self, situation: Situation, moves: list[Step], rng: Rng) -> Step:
        judge = _Judge(gather(situation), situation.view["quiet"])
        return max(moves, key=lambda move: judge.score(*move) * (1 + WHIM * rng.random()))


class _Judge:
    """Scores the moves of one position."""

    def __init__(self, intel: Intel, quiet: int) -> None:
        self.intel = intel
        self.urge = quiet * IMPATIENCE
        self.flag = next(square for square, rank in intel.own.items() if rank == "flag")
        kinds = {s: (rank, s in intel.moved) for s, rank in intel.enemy.items()}
        odds = {
            kind: intel.odds(square) for kind, square in {k: s for s, k in kinds.items()}.items()
        }
        self.odds = {square: odds[kind] for square, kind in kinds.items()}
        self._pulls: dict[Rank, list[float]] = {}

    def score(self, source: int, target: int) -> float:
        rank = self.intel.own[source]
        escape = self._danger(rank, source) - self._danger(rank, target)
        if target in self.intel.enemy:
            return self._prize(rank, target) + escape
        pull = self._pull(rank)
        # Only a step that gets nearer counts, and it counts for less than the fight at its end.
        return escape + (pull[target] / 2 if pull[target] > pull[source] else -0.1)

    def _prize(self, rank: Rank, square: int) -> float:
        """What attacking a square should gain."""
        seen = self.intel.enemy[square]
        distance = abs(square // 10 - self.flag // 10) + abs(square % 10 - self.flag % 10)
        bounty = FLAG_GUARD * FADE ** (2 * distance - 2)
        gain = 0.0 if seen else DISCOVERY + self.urge
        for defender, chance in self.odds[square].items():
            result = fight(rank, defender)
            if result != "defender":
                gain += chance * (WORTH[defender] + bounty + (self.urge if seen else 0))
            if result != "attacker":
                gain -= chance * WORTH[rank]
        return gain

    def _danger(self, rank: Rank, square: int) -> float:
        """What standing on a square may cost, next to a piece known to be stronger."""
        for neighbour in NEIGHBOURS[square]:
            enemy = self.intel.enemy.get(neighbour)
            if enemy and enemy not in IMMOBILE and fight(enemy, rank) == "attacker":
                return WORTH[rank] * 0.8
        return 0.0

    def _pull(self, rank: Rank) -> list[float]:
        """For each square, the best prize that this rank can walk to, faded by the distance."""
        if rank in self._pulls:
            return self._pulls[rank]
        intel = self.intel
        pull = self._pulls[rank] = [0.0] * 100
        closed = intel.lakes | intel.enemy.keys()
        closed |= {square for square, own in intel.own.items() if own in IMMOBILE}
        front = [(square, self._prize(rank, square)) for square in intel.enemy]
        front.sort(key=lambda item: -item[1])
        for square, worth in front:  # The list grows as the pull spreads.
            # A friend in the way may move aside, but that takes time.
            passed_on = worth * (FADE**3 if square in intel.own else FADE)
            for neighbour in NEIGHBOURS[square]:
                if passed_on > pull[neighbour] and neighbour not in closed:
                    pull[neighbour] = passed_on
                    front.append((neighbour, passed_on))
        return pull
