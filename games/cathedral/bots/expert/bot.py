"""How `expert` shares its work between the exact ending and the search."""

from dataclasses import dataclass

from games.cathedral.bots.expert.ending import Ending
from games.cathedral.bots.expert.tree import Tree
from games.cathedral.bots.levels import CathedralBot
from games.cathedral.buildings import Piece
from games.cathedral.filling import best_filling, is_uncontested, reach
from games.cathedral.position import Position
from games.engine import Rng

MOST_DISPUTED = 16
"""With more squares than this open to both sides, a solution is too unlikely to be worth a try."""


@dataclass
class ExpertBot(CathedralBot):
    work: int
    """How many positions it may evaluate for one move. Other steps are charged in proportion."""

    def choose(self, position: Position, rng: Rng, effort: float) -> Piece:
        if is_uncontested(position):
            return best_filling(position, position.turn).pieces[0]
        work = self.work * effort
        light, dark = (reach(position.stock[seat], position.room(seat)) for seat in (0, 1))
        if (light & dark).bit_count() <= MOST_DISPUTED:
            work /= 2
            if solved := Ending(work).solve(position):
                return solved.piece
        return Tree(work).best(position, rng)
