"""The cheapest closed wall round some ground: a shortest path that circles it once.

The map is cut along a line from the ground to the north edge. A wall leaves the cut eastward and
must come back to it from the west, in the same row. Tiles are reached in order of cost, a whole
bitboard at a time.
"""

from collections.abc import Iterator
from typing import NamedTuple

from games.rampart import grid
from games.rampart.grid import STRIDE


class Loop(NamedTuple):
    cost: int
    tiles: int


def cheapest_loop(area: int, walls: int, priced: dict[int, int], limit: int) -> Loop | None:
    """Circle the connected tiles `area` for `limit` at most. Standing walls cost nothing."""
    search = _Search(area, walls, priced)
    best, tried = None, 0
    # Starting from the whole cut at once bounds each row's cost from below, and ranks the rows.
    for bound, reached in search.spread(search.starts, limit, []):
        if best and bound >= best.cost:
            break
        for x, y in grid.points(reached & search.starts >> 1 & ~tried):
            if not best or bound < best.cost:
                best = search.circle(grid.tile(x, y), best.cost - 1 if best else limit) or best
        tried = reached
    return best


class _Search:
    def __init__(self, area: int, walls: int, priced: dict[int, int]) -> None:
        self._walls = walls & ~area
        self._priced = [(price, tiles & ~area) for price, tiles in priced.items() if tiles]
        x, y = next(grid.points(area))
        cut = grid.box(x, 0, 1, y)
        usable = grid.union([self._walls, *(tiles for _, tiles in self._priced)])
        self.starts = cut & usable & usable << 1
        self._may_go_west = grid.EVERYWHERE ^ cut
        self._may_go_east = grid.EVERYWHERE ^ cut >> 1

    def _beside(self, tiles: int) -> int:
        sideways = (tiles & self._may_go_east) << 1 | (tiles & self._may_go_west) >> 1
        return sideways | tiles << STRIDE | tiles >> STRIDE

    def spread(self, sources: int, limit: int, waves: list[int]) -> Iterator[tuple[int, int]]:
        """Yield each cost with all that it reaches. `waves` gets the same, step by step."""
        due = {price: sources & tiles for price, tiles in self._priced}
        due[0] = sources & self._walls
        reached = 0
        while due and (cost := min(due)) <= limit:
            wave, touched = due.pop(cost) & ~reached, 0
            if not wave:
                continue
            unwalked = self._walls & ~(reached | wave)
            while wave:
                reached |= wave
                waves.append(reached)
                around = self._beside(wave)
                touched |= around
                wave = around & unwalked
                unwalked ^= wave
            touched &= ~reached
            for price, tiles in self._priced:
                if more := touched & tiles:
                    due[cost + price] = due.get(cost + price, 0) | more
            yield cost, reached

    def circle(self, end: int, limit: int) -> Loop | None:
        """The cheapest way round from the tile east of `end` to `end`."""
        waves = [0]
        for cost, reached in self.spread(end << 1, limit, waves):
            if reached & end:
                return Loop(cost, self._trace(end, waves))
        return None

    def _trace(self, end: int, waves: list[int]) -> int:
        """Walk back to the start, always to the neighbour that was reached first."""
        path = here = end
        wave = len(waves) - 1
        while wave > 1:
            around = self._beside(here)
            while waves[wave - 1] & around:
                wave -= 1
            first = waves[wave] & around
            here = first & -first
            path |= here
        return path
