"""`hard`'s routes, with other goals, and across the sea where it may be filled."""

from math import inf

from games.xbattle.bots.expert.board import ExpertBoard
from games.xbattle.bots.routes import Routes
from games.xbattle.bots.skill import Skill

REPAIR_PRIORITY = 4
"""How much further troops will go to mend a scuttled town than for an enemy's plain cell."""
STEPS_PER_FILL, STEPS_PER_OTHER_FILL = 1.5, 8
"""How far troops will go round to save one fill: on the way to a town, and to any other goal."""
MOST_DECAY = 4
"""With faster decay, one town's troops may never add up to the price of a fill."""


class ExpertRoutes(Routes):
    _board: ExpertBoard

    def __init__(self, board: ExpertBoard, skill: Skill, claimed: set[int]) -> None:
        self._claimed = claimed
        self._ends: dict[int, int] = {}
        super().__init__(board, skill)

    def step(self, cell: int, target: int) -> float:
        board = self._board
        fills: int = -board.level[target]
        if fills <= 0:
            return super().step(cell, target)
        if board.grid.is_small(cell):
            return inf  # It cannot hold the price of a fill.
        to_town = self._end_of(target) in board.towns
        return 1 + fills * (STEPS_PER_FILL if to_town else STEPS_PER_OTHER_FILL)

    def _end_of(self, cell: int) -> int:
        """The goal of a cell whose route is settled."""
        if cell not in self._ends:
            end = cell
            while end not in self._ends and self.ahead[end] != end:
                end = self.ahead[end]
            self._ends[cell] = self._ends.get(end, end)
        return self._ends[cell]

    def _passable(self) -> list[bool]:
        board = self._board
        if "fill" not in board.costs or board.options["decay"] > MOST_DECAY or board.behind_moat:
            return super()._passable()
        return [True] * len(board.level)

    def _goals(self) -> dict[int, float]:
        board, goals = self._board, super()._goals()
        if "build" in board.costs:
            goals |= {town: -REPAIR_PRIORITY for town in board.scuttled if board.holds(town)}
        return {cell: price for cell, price in goals.items() if cell not in self._claimed}

    def _in_danger(self, town: int) -> bool:
        """An ally's town counts as one of ours."""
        return self._board.enemies_near(town, 2) > self._board.friends_near(town)
