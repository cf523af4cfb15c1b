"""A cursor that crosses the map no faster than a person's, who holds down the arrow keys."""

from typing import NamedTuple

from games.rampart import grid
from games.rampart.bots.board import Board
from games.rampart.grid import Point

FIRST_REPEAT_SECONDS = 0.19
"""From a held key's first step to its second, as in the page's keyboard.js."""
REPEAT_SECONDS = 0.055


class Cursor(NamedTuple):
    at: Point
    steps: int
    """How far it can go by now. Two keys can be held at once, so that is both across and down."""

    @property
    def reach(self) -> int:
        (x, y), side = self.at, 2 * self.steps + 1
        return grid.box(x - self.steps, y - self.steps, side, side)

    def steps_to(self, target: Point) -> int:
        return max(abs(target[0] - self.at[0]), abs(target[1] - self.at[1]))

    def towards(self, target: Point) -> Point:
        """The tile in reach that is nearest to the target."""
        x, y = (
            min(max(wanted, start - self.steps), start + self.steps)
            for start, wanted in zip(self.at, target, strict=True)
        )
        return x, y


def read_cursor(board: Board, pace: float) -> Cursor:
    """A phase's first target may be anywhere, since a person aims during the banner."""
    memory = board.situation.memory
    if "cursor" not in memory:
        return Cursor((0, 0), grid.WIDTH)
    at, moved_at = memory["cursor"]
    seconds = pace * (memory["decisions"] - moved_at)
    later_repeats = int((seconds - FIRST_REPEAT_SECONDS) / REPEAT_SECONDS)
    return Cursor(at, 2 + later_repeats)  # The press and the first repeat make a step each.


def put_cursor(board: Board, at: Point) -> None:
    board.situation.memory["cursor"] = at, board.situation.memory["decisions"]
