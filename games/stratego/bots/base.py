"""The course of a match, as every bot follows it."""

from abc import abstractmethod

from games.engine import Bot, Json, Rng, Situation
from games.stratego.board import HOMES, NAMES, SQUARES
from games.stratego.pieces import Rank
from games.stratego.state import Step


def moves_in(view: Json) -> list[Step]:
    return [
        (SQUARES[source], SQUARES[target])
        for source, targets in view["legal"].items()
        for target in targets
    ]


def move_action(move: Step) -> Json:
    return {"type": "move", "from": NAMES[move[0]], "to": NAMES[move[1]]}


class StrategoBot(Bot):
    """Sets up and declares ready in one decision, then makes one move a decision."""

    def decide(self, situation: Situation) -> list[Json]:
        rng = Rng(situation.seed)
        if situation.view["phase"] == "setup":
            home = HOMES[situation.seat]
            layout = self.arrange(situation, rng)
            pieces = {NAMES[home[place]]: rank for place, rank in sorted(layout.items())}
            return [{"type": "setup", "pieces": pieces}, {"type": "ready"}]
        return [move_action(self.choose(situation, moves_in(situation.view), rng))]

    @abstractmethod
    def arrange(self, situation: Situation, rng: Rng) -> dict[int, Rank]:
        """The whole army, on squares 0 to 39 as if it were Red's. It is turned round for Blue."""

    @abstractmethod
    def choose(self, situation: Situation, moves: list[Step], rng: Rng) -> Step:
        """One of `moves`, which are all the legal ones."""
