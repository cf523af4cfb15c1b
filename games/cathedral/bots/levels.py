"""How each level chooses a placement."""

from abc import abstractmethod
from dataclasses import dataclass

from games.cathedral.actions import place_action
from games.cathedral.arranging import playable
from games.cathedral.board import beside
from games.cathedral.bots.endgame import solve
from games.cathedral.bots.search import Search
from games.cathedral.buildings import Piece
from games.cathedral.engine import COLOUR_LETTERS, Engine
from games.cathedral.filling import best_filling, is_uncontested
from games.cathedral.position import Position
from games.engine import Bot, Json, Rng, Situation


def position_in(view: Json) -> Position:
    """The position in which the next move is made, from the history that a view carries."""
    if view["phase"] != "building":
        return Position(view["turn"])
    history: str = view["history"]
    if "start" in view:
        game = Engine(start=playable(view["start"]))
    else:
        history = history[history.rindex("CA") - 1 :]
        game = Engine(COLOUR_LETTERS.index(history[0]))
    for move in filter(None, history.split(",")):
        game.move(move[1:3], move[4:].rstrip("*!"), move[3])
    return game.position


class CathedralBot(Bot):
    def decide(self, situation: Situation) -> list[Json]:
        position, rng = position_in(situation.view), Rng(situation.seed)
        if position.opening:
            return [place_action(position.random_placement(rng))]
        return [place_action(self.choose(position, rng, situation.effort))]

    @abstractmethod
    def choose(self, position: Position, rng: Rng, effort: float) -> Piece: ...


class RandomBot(CathedralBot):
    """Any placement, each as likely as another: the baseline for the other levels."""

    def choose(self, position: Position, rng: Rng, effort: float) -> Piece:
        return position.random_placement(rng)


class BeginnerBot(CathedralBot):
    """Prefers large buildings beside its own, and does not see what they would claim or risk."""

    SAMPLES = 4

    def choose(self, position: Position, rng: Rng, effort: float) -> Piece:
        if is_uncontested(position):
            return best_filling(position, position.turn).pieces[0]
        near_own = beside(position.covered[position.turn])

        def appeal(piece: Piece) -> int:
            return piece.building.size + 2 * bool(piece.mask & near_own)

        return max((position.random_placement(rng) for _ in range(self.SAMPLES)), key=appeal)


class EasyBot(CathedralBot):
    """Samples a few placements, and takes the one that gains most at once."""

    SAMPLES = 12

    def choose(self, position: Position, rng: Rng, effort: float) -> Piece:
        if is_uncontested(position):
            return best_filling(position, position.turn).pieces[0]
        seat = position.turn

        def gain(piece: Piece) -> int:
            after = position.after(piece)
            return 2 * piece.building.size + after.territory[seat].bit_count()

        return max((position.random_placement(rng) for _ in range(self.SAMPLES)), key=gain)


@dataclass
class SearchingBot(CathedralBot):
    """Solves the ending if it can, and otherwise looks ahead as far as its work allows."""

    work: int
    """How many positions it may look at for one move."""
    max_depth: int
    noise: float
    """The most random error added to a move's first score, in squares, so that games vary."""

    def choose(self, position: Position, rng: Rng, effort: float) -> Piece:
        if is_uncontested(position):
            return best_filling(position, position.turn).pieces[0]
        work = int(self.work * effort)
        if solved := solve(position, work // 2):
            return solved.piece
        return Search(work).best(position, self.max_depth, lambda: self.noise * rng.random()).piece
