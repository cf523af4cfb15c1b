"""The baseline for measuring the other levels: any legal action, at random."""

from games.rampart import grid
from games.rampart.bots.arming import Purchase
from games.rampart.bots.base import PacedBot
from games.rampart.bots.board import Board
from games.rampart.bots.fitting import Fit, any_fit
from games.rampart.grid import Point


class RandomBot(PacedBot):
    def choose(self, board: Board) -> int:
        return board.rng.choice(list(board.castles))

    def buy(self, board: Board) -> Purchase:
        kinds = board.affordable()
        kind = board.rng.choice(kinds) if len(kinds) > 1 else "cannon"
        return Purchase(kind, *board.any_of(board.sites(kind)))

    def aim(self, board: Board) -> Point:
        return board.rng.below(grid.WIDTH), board.rng.below(grid.HEIGHT)

    def build(self, board: Board) -> Fit | None:
        return any_fit(board.player["pieces"][0], board.free | board.houses, board.rng)
