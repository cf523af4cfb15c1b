"""The board's geometry. A square is a number from 0 (A1) to 99 (J10), row by row."""

from games.engine import Refused, Text

FILES = "ABCDEFGHIJ"
NAMES = tuple(f"{file}{row}" for row in range(1, 11) for file in FILES)
SQUARES = {name: square for square, name in enumerate(NAMES)}
LAKES = tuple(SQUARES[name] for name in ("C5", "D5", "G5", "H5", "C6", "D6", "G6", "H6"))
HOMES = (range(40), range(99, 59, -1))
"""Each seat's four rows, from its own back left corner."""


def _rays(square: int) -> tuple[tuple[int, ...], ...]:
    row_start = square - square % 10
    rays = (
        range(square - 10, -1, -10),
        range(square - 1, row_start - 1, -1),
        range(square + 1, row_start + 10),
        range(square + 10, 100, 10),
    )
    return tuple(tuple(ray) for ray in rays if ray)


RAYS = tuple(_rays(square) for square in range(100))
"""From each square, the squares out to each edge, nearest first."""
NEIGHBOURS = tuple(tuple(ray[0] for ray in rays) for rays in RAYS)
BETWEEN = {
    (source, target): ray[:distance]
    for source, rays in enumerate(RAYS)
    for ray in rays
    for distance, target in enumerate(ray)
}
"""For two squares in line, the squares that lie between them."""


def _boundaries(source: int, target: int) -> int:
    low, high = sorted((source, target))
    if high - low < 10:
        return sum(1 << square for square in range(low, high))
    return sum(1 << (100 + square) for square in range(low, high, 10))


BOUNDARIES = {move: _boundaries(*move) for move in BETWEEN}
"""For two squares in line, one bit for each boundary that a move between them crosses."""


def own_row(seat: int, square: int) -> int:
    """The square's row, counted from 0 at the seat's own back row."""
    return 9 - square // 10 if seat else square // 10


def parse_square(name: str) -> int:
    """Raises `Refused` for a name that is not on the board."""
    try:
        return SQUARES[name]
    except KeyError:
        raise Refused("bad_square", Text("Squares run from A1 to J10.")) from None
