"""Whether the sides can get at each other over land."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from games.engine import Text
from games.xbattle.grid import Grid
from games.xbattle.options import COLOURS

MOST_WARNINGS = 3


class Reach:
    """`starts` has each seat's cells. Troops go up by at most `climb` levels in a step."""

    def __init__(
        self, grid: Grid, levels: Sequence[int], starts: Mapping[int, Sequence[int]], climb: int
    ) -> None:
        self._grid, self._levels, self._starts, self._climb = grid, levels, starts, climb
        self.by_seat = {seat: self._spread(cells) for seat, cells in starts.items()}

    def _spread(self, cells: Sequence[int]) -> set[int]:
        levels, found, queue = self._levels, set(cells), list(cells)
        for cell in queue:
            for near in self._grid.neighbours[cell]:
                if near not in found and 0 <= levels[near] <= levels[cell] + self._climb:
                    found.add(near)
                    queue.append(near)
        return found

    def cut_off(self) -> list[int]:
        """The land that the first side cannot reach."""
        if not self.by_seat:
            return []
        reached = self.by_seat[min(self.by_seat)]
        return [c for c, level in enumerate(self._levels) if level >= 0 and c not in reached]

    def warnings(self) -> list[str]:
        found = (self._between(*pair) for pair in combinations(sorted(self._starts), 2))
        return [warning for warning in found if warning][:MOST_WARNINGS]

    def _between(self, first: int, second: int) -> str:
        stuck = [
            {"side": COLOURS[seat], "other": COLOURS[other]}
            for seat, other in ((first, second), (second, first))
            if self.by_seat[seat].isdisjoint(self._starts[other])
        ]
        if len(stuck) == 2:
            return Text("%(side)s and %(other)s cannot reach each other over land.", **stuck[0])
        return Text("Cliffs keep %(side)s from reaching %(other)s.", **stuck[0]) if stuck else ""
