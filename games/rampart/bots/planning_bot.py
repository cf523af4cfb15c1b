"""The opponents from beginner to hard, which differ only in their `Skill`."""

from games.engine import Json
from games.rampart import grid
from games.rampart.bots.arming import Purchase, next_purchase
from games.rampart.bots.base import PacedBot
from games.rampart.bots.board import Board
from games.rampart.bots.fitting import Fit
from games.rampart.bots.skills import Skill
from games.rampart.bots.targeting import pick_target
from games.rampart.bots.wall_building import lay_piece
from games.rampart.grid import Point


class PlanningBot(PacedBot):
    def __init__(self, skill: Skill) -> None:
        self.skill = skill
        self.pace = skill.pace

    def choose(self, board: Board) -> int:
        """The castle with the most land round it, and other castles within reach."""

        def score(castle: Json) -> float:
            around = grid.box(castle["x"] - 7, castle["y"] - 7, 16, 16)
            others = sum(bool(around & grid.tile(c["x"], c["y"])) for c in board.castles.values())
            return (around & board.land).bit_count() + 15 * others + 30 * board.rng.random()

        return max(board.castles, key=lambda number: score(board.castles[number]))

    def buy(self, board: Board) -> Purchase | None:
        return next_purchase(board, self.skill)

    def aim(self, board: Board) -> Point | None:
        if (board.situation.memory["decisions"] - 1) % self.skill.fires_every:
            return None
        return pick_target(board, self.skill)

    def build(self, board: Board) -> Fit | None:
        return lay_piece(board, self.skill)
