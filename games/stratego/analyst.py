"""Stratego on the analysis board."""

from games.engine import Json, Situation
from games.engine.analyst import Analyst, Choice, Grades, Ranking
from games.stratego.board import NAMES, SQUARES
from games.stratego.bots import HARD
from games.stratego.bots.assessment import assess
from games.stratego.bots.base import move_action, moves_in
from games.stratego.bots.deepening import ranked_moves
from games.stratego.bots.exchanges import Exchanges
from games.stratego.pieces import RANKS
from games.stratego.state import State, Step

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
        """The bot's choices. A move falls short only by what the bot and `Exchanges` both find."""
        position = assess(situation, HARD.advanced)
        scores = HARD.scores(situation, position, moves_in(situation.view), noise=lambda: 0.0)
        step = (SQUARES[asked["from"]], SQUARES[asked["to"]]) if asked else None
        best, value = ranked_moves(position, scores, BUDGET, HARD.depth, most, step)
        (first, highest), exchanges = best[0], Exchanges(position, situation.view)

        def graded(move: Step, worth: float) -> float:
            return -min(highest - worth, exchanges.loss(move, first).points)

        choices = [Choice(move_action(move), graded(move, worth)) for move, worth in best]
        choices.sort(key=lambda choice: -choice.value)
        if step is None or value is None:
            return Ranking(choices)
        _, kind, square = exchanges.loss(step, first)
        return Ranking(choices, graded(step, value), {"kind": kind, "square": NAMES[square]})

    def odds(self, situation: Situation) -> dict[str, dict[str, float]]:
        return {
            NAMES[square]: {RANKS[rank]: chance for rank, chance in piece.odds}
            for square, piece in assess(situation, HARD.advanced).enemy_pieces.items()
            if piece.secrets
        }
