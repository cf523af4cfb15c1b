"""A first opponent: `easy` with a slow hand, which leaves the enemy alone for the first minutes."""

from games.engine import Situation
from games.xbattle.bots.board import Board
from games.xbattle.bots.planning_bot import PlanningBot
from games.xbattle.ending import DOMINANT_PERCENT
from games.xbattle.state import NOBODY

TOWN_SHARE = 0.5
"""It is content with this many towns for each of the enemy's."""
TRUCE_SECONDS = 180
MOST_CELLS_PER_START = DOMINANT_PERCENT // (100 - DOMINANT_PERCENT) - 1
"""With more full cells than this for each of an idle enemy's, it would win by dominance."""
FIRST_SHARE = 0.4
"""The share of those cells that it may take at once. The rest open up as the truce goes on."""


class BeginnerBot(PlanningBot):
    def look(self, situation: Situation) -> Board:
        """It spends the truce on empty land, and after its first town it overlooks free ones."""
        board = Board(situation)
        board.wants_land |= board.seconds < TRUCE_SECONDS
        own = sum(board.owner[town] == board.seat for town in board.towns)
        theirs = sum(board.hostile[town] for town in board.towns)
        bases = board.options["bases"] + board.options["rbases"]
        if own > bases and own >= TOWN_SHARE * theirs:
            held = (town for town in board.towns if board.owner[town] != NOBODY)
            board.towns = {town: board.towns[town] for town in held}
        return board

    def closed_cells(self, board: Board) -> set[int]:
        """During the truce it keeps a cell's distance from the enemy, and spreads slowly."""
        if board.seconds >= TRUCE_SECONDS:
            return set()
        enemy = [cell for cell in board.grid.cells if board.hostile[cell]]
        claimed = {target for cell in board.own for target in board.aimed_at(cell)}
        claimed.update(board.own)
        if len(claimed) >= max(_allowance(board), len(enemy)):
            return set(board.grid.cells).difference(board.own)
        return set(board.grid.within(enemy, 1)).difference(board.own)


def _allowance(board: Board) -> int:
    """How many cells it may hold by now, even if the enemy has taken none."""
    starts = max(1, sum(board.options[kind] for kind in ("bases", "rbases", "armies")))
    share = FIRST_SHARE + (1 - FIRST_SHARE) * board.seconds / TRUCE_SECONDS
    return int(MOST_CELLS_PER_START * starts * share)
