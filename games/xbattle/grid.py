"""The five tilings, each reduced to a table of neighbours."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import Literal

Tiling = Literal["hex", "square", "diamond", "triangle", "octagon"]

COMPASS = {
    "N": (0, -1),
    "NW": (-1, -1),
    "W": (-1, 0),
    "SW": (-1, 1),
    "S": (0, 1),
    "SE": (1, 1),
    "E": (1, 0),
    "NE": (1, -1),
}
SHAPES: dict[Tiling, tuple[str, str]] = {
    "hex": ("N NW SW S SE NE", "N NW SW S SE NE"),
    "square": ("N W S E", "N W S E"),
    "diamond": ("NW SW SE NE", "NW SW SE NE"),
    "triangle": ("W E S", "W E N"),
    "octagon": ("N NW W SW S SE E NE", "N W S E"),
}
"""Which way each side faces, for cells whose `x + y` is even and for the others."""
SIDES_IN = tuple(tuple(side for side in range(8) if mask >> side & 1) for mask in range(256))
"""The sides in each bit mask."""


def mask_of(sides: Iterable[int]) -> int:
    return sum({1 << side for side in sides})


class Grid:
    """Cells are numbered row by row. Beyond the edge, a cell's neighbour is the cell itself."""

    def __init__(self, tiling: Tiling, width: int, height: int, wrap: bool) -> None:
        self.tiling, self.width, self.height = tiling, width, height
        self.cells = range(width * height)
        self.names = [str(cell) for cell in self.cells]
        self._staggered = tiling in ("hex", "diamond")
        self._chequered = tiling in ("triangle", "octagon")
        self.wraps = (
            wrap and (tiling == "square" or width % 2 == 0),
            wrap and (not self._chequered or height % 2 == 0),
        )
        shapes = [shape.split() for shape in SHAPES[tiling]]
        self.most_sides = len(shapes[0])
        self.headings = [shapes[sum(self.place(cell)) % 2] for cell in self.cells]
        self.neighbours = [self._steps(cell, self.headings[cell]) for cell in self.cells]
        self._around: dict[int, list[tuple[int, ...]]] = {}
        self._in_range: dict[tuple[int, int], tuple[int, ...]] = {}

    def place(self, cell: int) -> tuple[int, int]:
        return cell % self.width, cell // self.width

    def _at(self, x: int, y: int) -> int | None:
        x = x % self.width if self.wraps[0] else x
        y = y % self.height if self.wraps[1] else y
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else None

    def _steps(self, cell: int, headings: Iterable[str]) -> tuple[int, ...]:
        x, y = self.place(cell)
        found = []
        for dx, dy in (COMPASS[heading] for heading in headings):
            if self._staggered and dx:
                dy = x % 2 - (dy < 0)
            there = self._at(x + dx, y + dy)
            found.append(cell if there is None else there)
        return tuple(found)

    def is_small(self, cell: int) -> bool:
        """Whether this is one of the little squares between octagons."""
        return len(self.neighbours[cell]) < self.most_sides

    def towards(self, cell: int, target: int) -> int:
        """The mask of the side of `cell` that faces `target`: 0 if they do not adjoin."""
        if target == cell or target not in self.neighbours[cell]:
            return 0
        return 1 << self.neighbours[cell].index(target)

    def carried(self, mask: int, source: int, target: int) -> int:
        """The sides of `target` that face the same ways as these sides of `source`."""
        wanted = [self.headings[source][side] for side in SIDES_IN[mask]]
        return mask_of(side for side, way in enumerate(self.headings[target]) if way in wanted)

    def within(self, cells: Iterable[int], steps: int) -> set[int]:
        """All that is within sight or range of these cells. On squares a diagonal is one step."""
        links = self.around(1)
        found = set(cells)
        edge = found
        for _ in range(steps):
            edge = {near for cell in edge for near in links[cell]} - found
            found |= edge
        return found

    def around(self, steps: int) -> list[tuple[int, ...]]:
        """For each cell, those within so many steps of it."""
        if steps not in self._around:
            if steps > 1:
                table = [tuple(self.within([cell], steps)) for cell in self.cells]
            elif self.tiling == "square":
                table = [(cell, *self._steps(cell, COMPASS)) for cell in self.cells]
            else:
                table = [(cell, *self.neighbours[cell]) for cell in self.cells]
            self._around[steps] = table
        return self._around[steps]

    def in_range(self, cell: int, steps: int) -> tuple[int, ...]:
        """One cell's entry of `around`, whose whole table takes a second for a long range."""
        if (cell, steps) not in self._in_range:
            found = self.within([cell], steps) if steps > 1 else self.around(1)[cell]
            self._in_range[cell, steps] = tuple(found)
        return self._in_range[cell, steps]

    def distances(self, sources: Iterable[int], levels: Sequence[int]) -> dict[int, int]:
        """Steps over land from the nearest source, for each cell that can be reached."""
        found = dict.fromkeys(sources, 0)
        queue = list(found)
        for cell in queue:
            for near in self.neighbours[cell]:
                if near not in found and levels[near] >= 0:
                    found[near] = found[cell] + 1
                    queue.append(near)
        return found

    def nearest(self, cell: int, wanted: Collection[int]) -> int:
        """The closest of some cells, over land or sea. There must be one."""
        found, queue = {cell}, [cell]
        for reached in queue:
            if reached in wanted:
                return reached
            fresh = [near for near in self.neighbours[reached] if near not in found]
            found.update(fresh)
            queue += fresh
        raise ValueError("No cell is wanted.")

    def rectangle(self, corner: int, opposite: int) -> list[int]:
        (left, right), (top, bottom) = (
            sorted(pair) for pair in zip(self.place(corner), self.place(opposite), strict=True)
        )
        return [y * self.width + x for y in range(top, bottom + 1) for x in range(left, right + 1)]

    def half_turn(self, cell: int) -> int | None:
        """Where a half turn of the board takes a cell. A ragged edge has nowhere to go."""
        x, y = self.place(cell)
        across, down = self.width - 1 - x, self.height - 1 - y
        if self._staggered and self.width % 2:
            down -= x % 2
        elif self._chequered and (self.width + self.height) % 2 == (self.tiling == "octagon"):
            if self.wraps[1] and not self.wraps[0]:
                down -= 1
            else:
                across -= 1
        return self._at(across, down)


grid_of = lru_cache(maxsize=32)(Grid)
