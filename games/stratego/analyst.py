"""Stratego on the analysis board."""

from games.engine import Json, Situation
from games.engine.analyst import Analyst, Choice, Grades, Ranking
from games.stratego.board import NAMES, SQUARES
from games.stratego.bots import HARD
from games.stratego.bots.assessment import assess
from games.stratego.bots.base import move_action, moves_in
from games.stratego.bots.search import ranked_moves
from games.stratego.pieces import RANKS
from games.stratego.state import State

BUDGET = 4 * HARD.budget
"""Exact values for several moves take more work than finding the best one."""


class StrategoAnalyst(Analyst[State]):
    """Values are in the points of `bots.piece_values`, where a marshal is worth about 240."""

    grades = Grades(inaccuracy=15, mistake=40, blunder=100)

    def write_move(self, events: list[Json]) -> str:
        return f"{events[0]['from']}-{events[0]['to']}"

    def read_move(self, state: State, name: str) -> Json:
        source, _, target = name.partition("-")
        return {"type": "move", "from": source, "to": target}

    def rank(self, situation: Situation, most: int, asked: Json | None = None) -> Ranking:
        position = assess(situation, HARD.advanced)
        scores = HARD.scores(situation, position, moves_in(situation.view), noise=lambda: 0.0)
        step = (SQUARES[asked["from"]], SQUARES[asked["to"]]) if asked else None
        best, value = ranked_moves(position, scores, BUDGET, HARD.depth, most, step)
        return Ranking([Choice(move_action(move), worth) for move, worth in best], value)

    def odds(self, situation: Situation) -> dict[str, dict[str, float]]:
        return {
            NAMES[square]: {RANKS[rank]: chance for rank, chance in piece.odds}
            for square, piece in assess(situation, HARD.advanced).enemy_pieces.items()
            if piece.secrets
        }
