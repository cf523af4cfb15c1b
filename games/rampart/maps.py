"""Generated maps: a river between two banks, a forked one between three, or a coast."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine import Rng
from games.rampart import grid
from games.rampart.grid import HEIGHT, WIDTH, Point

BANK_MARKS = "abc"
WATER = "~"
RIVER_WIDTH = 4
COAST = 28
"""The mean width of the land in solo play."""
FORK_X = 25
FORK_BANKS = {
    "north": grid.tile(0, 0),
    "south": grid.tile(0, HEIGHT - 1),
    "east": grid.tile(WIDTH - 1, HEIGHT // 2),
}
"""A tile of each bank, with three players."""


class CastleSpacing(NamedTuple):
    """How many castles a bank has, and how far apart."""

    castles: int
    spacing: int


WIDE_BANK = CastleSpacing(castles=5, spacing=7)
NARROW_BANK = CastleSpacing(castles=3, spacing=6)


class Bank(NamedTuple):
    land: int
    castles: list[Point]


def generate(players: int, rng: Rng) -> list[Bank]:
    """One bank for each seat. Maps are drawn until one is fair and has room for its castles."""
    draft = {1: _coast, 2: _river, 3: _fork}[players]
    while not (banks := draft(rng)):
        pass
    return banks


def rows(lands: list[int]) -> list[str]:
    marks = [[WATER] * WIDTH for _ in range(HEIGHT)]
    for mark, land in zip(BANK_MARKS, lands, strict=False):
        for x, y in grid.points(land):
            marks[y][x] = mark
    return ["".join(row) for row in marks]


def _coast(rng: Rng) -> list[Bank]:
    land = _west_of([COAST + bend for bend in _meander(rng, HEIGHT, 2)])
    castles = _scatter_castles(land, WIDE_BANK, rng)
    return [Bank(land, castles)] if castles else []


def _river(rng: Rng) -> list[Bank]:
    """The east bank is the west one after a half turn."""
    south = list(_meander(rng, HEIGHT // 2, 3))
    bends = [-bend for bend in reversed(south)] + south
    west = _west_of([(WIDTH - RIVER_WIDTH) // 2 + bend for bend in bends])
    castles = _scatter_castles(west, WIDE_BANK, rng)
    if not castles:
        return []
    east = sum(grid.tile(WIDTH - 1 - x, HEIGHT - 1 - y) for x, y in grid.points(west))
    return [Bank(west, castles), Bank(east, [(WIDTH - 2 - x, HEIGHT - 2 - y) for x, y in castles])]


def _fork(rng: Rng) -> list[Bank]:
    """A stream from the west splits in two. The banks go to the seats at random.

    It runs along the map's length so that the banks are alike in shape, as well as in size.
    """
    fork_y = HEIGHT // 2 - rng.below(2)
    drift = 1 if fork_y < HEIGHT // 2 else -1  # The map's middle lies between two rows.
    middle, y = 0, fork_y
    for back, bend in enumerate(_meander(rng, FORK_X + 1, 1)):
        wanted = fork_y + bend + drift * (back > FORK_X // 2)
        y = min(max(wanted, y - 1), y + 1)  # A bigger step would pinch the river.
        middle |= grid.tile(FORK_X - back, y)
    for way in (-1, 1):
        x = FORK_X
        for along, bend in enumerate(_meander(rng, HEIGHT // 2 + 1, 1)):
            x = min(x + 1, FORK_X + along * 2 // 5 + bend)
            middle |= grid.box(x, fork_y + way * along, 1, 1)
    dry = grid.EVERYWHERE ^ grid.grown(middle)
    lands = [grid.flood(tile, dry) for tile in FORK_BANKS.values()]
    sizes = [land.bit_count() for land in lands]
    if sum(lands) != dry or max(sizes) * 100 > min(sizes) * 103:
        return []
    banks = [Bank(land, _scatter_castles(land, NARROW_BANK, rng)) for land in lands]
    rng.shuffle(banks)
    return banks if all(bank.castles for bank in banks) else []


def _meander(rng: Rng, length: int, reach: int) -> Iterator[int]:
    """Offsets from 0 that swing from side to side, a tile at a time and never twice running."""
    bend, way, straight = 0, rng.choice((-1, 1)), 1 + rng.below(2)
    for _ in range(length):
        yield bend
        straight -= 1
        if not straight:
            bend += way
            straight = 2 + rng.below(2)
            if abs(bend) == reach or (bend * way > 0 and not rng.below(4)):
                way, straight = -way, straight + 2


def _west_of(widths: list[int]) -> int:
    return sum(grid.box(0, y, width, 1) for y, width in enumerate(widths))


def _scatter_castles(land: int, castle_spacing: CastleSpacing, rng: Rng) -> list[Point]:
    """Castles whose rings lie on `land` with a tile to spare, or none if they do not fit."""
    count, spacing = castle_spacing
    inland = land
    for _ in range(4):
        inland &= ~(grid.grown(grid.EVERYWHERE ^ inland) | grid.BORDER)
    sites = list(grid.points(grid.block_corners(inland)))
    for _ in range(10):
        left = sites
        castles: list[Point] = []
        while left and len(castles) < count:
            x, y = rng.choice(left)
            castles.append((x, y))
            left = [s for s in left if max(abs(s[0] - x), abs(s[1] - y)) >= spacing]
        if len(castles) == count:
            return castles
    return []
