"""What a wall costs to build, and how much searching a decision may do."""

from games.rampart import grid
from games.rampart.bots.board import Board
from games.rampart.bots.fitting import prices


def gap_prices(free: int, walls: int) -> dict[int, int]:
    """Like `prices`, but dearer beside a wall: short gaps take more pieces than one long one."""
    open_, tight, snug, closed = prices(free).values()
    ends = open_ & grid.beside(walls)
    return {2: open_ ^ ends, 3: ends, 5: tight, 8: snug, 16: closed}


def allowance(board: Board, most: int) -> int:
    """How many of `most` candidates to weigh, at the effort that the server asks for."""
    return max(1, round(most * board.situation.effort))
