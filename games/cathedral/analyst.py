"""Cathedral on the analysis board."""

from games.cathedral.actions import place_action, placement_of
from games.cathedral.board import INDEXES
from games.cathedral.bots import HARD
from games.cathedral.bots.endgame import solved_moves
from games.cathedral.bots.levels import position_in
from games.cathedral.bots.search import Ranked, Search
from games.cathedral.buildings import BUILDINGS, Piece
from games.cathedral.engine import check
from games.cathedral.filling import best_filling, is_uncontested
from games.cathedral.position import Position
from games.cathedral.state import State
from games.engine import Json, Situation
from games.engine.analyst import Analyst, Choice, Grades, Ranking

FILL = "fill"
WORK = 2 * HARD.work
"""Exact values for several moves take more work than finding the best one."""


class CathedralAnalyst(Analyst[State]):
    """Values are in squares of the final score."""

    grades = Grades(inaccuracy=1, mistake=2.5, blunder=5)

    def write_move(self, events: list[Json]) -> str:
        first = events[0]
        if first["type"] == FILL:
            return FILL
        # Facings that cover the same squares share one name.
        covered = sum(1 << INDEXES[square] for square in first["squares"])
        (piece,) = BUILDINGS[first["seat"]][first["building"]].placements(covered)
        return f"{piece.building.code}{piece.facing}{piece.square}"

    def read_move(self, state: State, name: str) -> Json:
        if name == FILL:
            pieces = best_filling(state.position, state.position.turn).pieces
            return {"type": FILL, "moves": list(map(placement_of, pieces))}
        return {"type": "place", "building": name[:2], "facing": name[2:3], "square": name[3:]}

    def rank(self, situation: Situation, most: int, asked: Json | None = None) -> Ranking:
        position = position_in(situation.view)
        if position.opening:
            return Ranking([])  # The bots place the Cathedral at random.
        piece = None
        if asked and asked["type"] != FILL:
            piece = check(position, asked["building"], asked["square"], asked["facing"])
        if is_uncontested(position):
            best, value = _fillings(position, most, piece)
        else:
            solved = solved_moves(position, WORK // 2, most, piece)
            best, value = solved or Search(WORK).ranked(position, HARD.max_depth, most, piece)
        return Ranking([Choice(place_action(each), worth) for each, worth in best], value)


def _fillings(position: Position, most: int, asked: Piece | None) -> Ranked:
    """With no ground in dispute, a move is worth the squares that can still be covered."""
    filling = best_filling(position, position.turn)
    best = [(piece, float(filling.squares)) for piece in filling.pieces[:most]]
    if asked is None:
        return best, None
    return best, asked.building.size + best_filling(position.after(asked), position.turn).squares
