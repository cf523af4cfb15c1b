"""Generated maps: a coast, or rivers between two, three or four banks."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine import Rng
from games.rampart import grid
from games.rampart.grid import HEIGHT, WIDTH, Point

BANK_MARKS = "abcd"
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
_REFLECTIONS = {2: ((1, 1), (-1, -1)), 4: ((1, 1), (-1, 1), (1, -1), (-1, -1))}
"""By the number of players, how each seat's bank is the first one's image: -1 reverses x or y."""


class CastleSpacing(NamedTuple):
    """How many castles a bank has, and how far apart."""

    castles: int
    spacing: int
    margin: int = 4
    """The least land on every side of a castle. Its ring takes 3."""


WIDE_BANK = CastleSpacing(castles=5, spacing=7)
NARROW_BANK = CastleSpacing(castles=3, spacing=6)
QUARTER_BANK = CastleSpacing(castles=3, spacing=6, margin=3)


class Bank(NamedTuple):
    land: int
    castles: list[Point]


def generate(players: int, rng: Rng) -> list[Bank]:
    """One bank for each seat. Maps are drawn until one is fair and has room for its castles."""
    draft = {1: _coast, 2: _river, 3: _fork, 4: _cross}[players]
    while not (banks := draft(rng)):
        pass
    return banks


def rows(lands: list[int]) -> list[str]:
    marks = [[WATER] * WIDTH for _ in range(HEIGHT)]
    for mark, land in zip(BANK_MARKS, lands, strict=False):
        for x, y in grid.points(land):
            marks[y][x] = mark
    return ["".join(row) for row in marks]


def in_bank_order(players: int, seat: int, tiles: int) -> list[Point]:
    """In reading order on the first bank, and in the image of that order on its images."""
    across, down = _REFLECTIONS[players][seat] if players in _REFLECTIONS else (1, 1)
    return sorted(grid.points(tiles), key=lambda point: (down * point[1], across * point[0]))


def _images(first: Bank, players: int) -> list[Bank]:
    """A bank for each seat, or none if the first has no room for its castles."""

    def image(across: int, down: int) -> Bank:
        def reflected(x: int, y: int, size: int) -> Point:
            return x if across > 0 else WIDTH - size - x, y if down > 0 else HEIGHT - size - y

        land = sum(grid.tile(*reflected(x, y, 1)) for x, y in grid.points(first.land))
        return Bank(land, [reflected(x, y, 2) for x, y in first.castles])

    return [image(*ways) for ways in _REFLECTIONS[players]] if first.castles else []


def _coast(rng: Rng) -> list[Bank]:
    land = _west_of([COAST + bend for bend in _meander(rng, HEIGHT, 2)])
    castles = _scatter_castles(land, WIDE_BANK, rng)
    return [Bank(land, castles)] if castles else []


def _river(rng: Rng) -> list[Bank]:
    """The east bank is the west one after a half turn."""
    south = list(_meander(rng, HEIGHT // 2, 3))
    bends = [-bend for bend in reversed(south)] + south
    west = _west_of([(WIDTH - RIVER_WIDTH) // 2 + bend for bend in bends])
    return _images(Bank(west, _scatter_castles(west, WIDE_BANK, rng)), players=2)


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


def _cross(rng: Rng) -> list[Bank]:
    """Two rivers, 2 to 6 wide, cross in a lake. Each quarter mirrors its neighbours."""
    width, height = WIDTH // 2 - 1, HEIGHT // 2 - 1
    rows = _west_of([width - 1 + bend for bend in _meander(rng, height, 1)])
    bays = enumerate(_meander(rng, width, 1))
    columns = sum(grid.box(x, 0, 1, height + min(bend, 0)) for x, bend in bays)
    lake = grid.union(grid.box(width - 4 + step, height - 1 - step, 4, 1) for step in range(3))
    land = rows & columns & ~lake
    return _images(Bank(land, _scatter_castles(land, QUARTER_BANK, rng)), players=4)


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
    """Castles whose rings lie on `land`, or none if they do not fit."""
    count, spacing, margin = castle_spacing
    inland = land
    for _ in range(margin):
        inland = grid.inland(inland)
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
