"""What `expert` does in each phase. Where it has nothing better, it plays as `hard`."""

from games.rampart import grid
from games.rampart.bots.arming import Purchase
from games.rampart.bots.board import Board
from games.rampart.bots.expert.aiming import costliest_wall, weakest_gun
from games.rampart.bots.expert.cursor import put_cursor, read_cursor
from games.rampart.bots.expert.placing import best_fit
from games.rampart.bots.fitting import Fit
from games.rampart.bots.planning_bot import PlanningBot
from games.rampart.bots.skills import HARD
from games.rampart.bots.targeting import pick_rival, threatening_grunt
from games.rampart.grid import Point
from games.rampart.options import Options

MOST_CANNONS = 12
CANNONS_AT_ANY_SITE = 6
"""Once it has this many, it puts none beside a wall, where it would hinder repairs."""
ROUNDS_FOR_A_WRECK = 3
"""With fewer rounds than this to come, broken walls cost the enemy more than a wreck does."""


class ExpertBot(PlanningBot):
    def __init__(self) -> None:
        super().__init__(HARD)

    def move_cursor(self, board: Board, target: Point) -> bool:
        reached = read_cursor(board, self.pace).towards(target)
        put_cursor(board, reached)
        return reached == target

    def buy(self, board: Board) -> Purchase | None:
        purchase, armed = super().buy(board), len(board.armed)
        if not purchase or purchase.kind != "cannon" or armed < CANNONS_AT_ANY_SITE:
            return purchase
        by_a_wall = grid.block(purchase.x, purchase.y) & grid.grown(board.walls)
        return None if by_a_wall or armed >= MOST_CANNONS else purchase

    def aim(self, board: Board) -> Point | None:
        if "fleet" in board.view:
            return super().aim(board)
        enemy = Board(board.situation, pick_rival(board, self.skill))
        cursor = read_cursor(board, self.pace)
        return (
            threatening_grunt(board, self.skill)
            or (weakest_gun(enemy, cursor) if _guns_are_worth_shooting(board) else None)
            or costliest_wall(enemy, within=cursor.reach)
            or super().aim(board)
        )

    def build(self, board: Board) -> Fit | None:
        return super().build(board) if _has_small_banks(board) else best_fit(board)


def _guns_are_worth_shooting(board: Board) -> bool:
    """A gun is worth four shots only if its wreck stays, and takes up the enemy's yard for long."""
    options = Options.model_validate(board.situation.options)
    rounds_to_come: int = options.rounds - board.view["phase"]["round"]
    return options.wrecks and rounds_to_come >= ROUNDS_FOR_A_WRECK and not _has_small_banks(board)


def _has_small_banks(board: Board) -> bool:
    """A small bank soon fills with pieces, so it pays to build less and make the enemy mend."""
    return len(board.view["players"]) > 2
