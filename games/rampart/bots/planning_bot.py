"""The opponents from beginner to hard, which differ only in their `Skill`."""

from games.engine import Json
from games.rampart import grid
from games.rampart.bots.base import PacedBot
from games.rampart.bots.board import Board
from games.rampart.bots.fitting import Fit
from games.rampart.bots.planning import ENOUGH_CANNONS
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

    def site_cannon(self, board: Board) -> Point | None:
        """Away from the walls, where it would hinder repairs, and wasting little of the yard."""
        room = board.free & board.enclosed
        sites = list(grid.points(grid.block_corners(room)))
        edge = grid.grown(board.walls)

        def penalty(site: Point) -> int:
            tiles = grid.block(*site)
            return 3 * (tiles & edge).bit_count() - grid.block_corners(room ^ tiles).bit_count()

        board.rng.shuffle(sites)
        site = min(sites, key=penalty)
        enough = sum(cannon["armed"] for cannon in board.cannons) >= ENOUGH_CANNONS
        return None if enough and grid.block(*site) & edge else site

    def aim(self, board: Board) -> Point | None:
        if (board.situation.memory["decisions"] - 1) % self.skill.fires_every:
            return None
        return pick_target(board, self.skill)

    def build(self, board: Board) -> Fit | None:
        return lay_piece(board, self.skill)
