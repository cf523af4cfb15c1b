"""Sets of squares as the bits of an integer, and walking distances."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

BOARD = (1 << 100) - 1
FAR = 99
"""The distance to a square that cannot be reached."""
_FILE_A = sum(1 << square for square in range(0, 100, 10))
_NOT_A, _NOT_J = BOARD & ~_FILE_A, BOARD & ~(_FILE_A << 9)


def bits(squares: Iterable[int]) -> int:
    return sum(1 << square for square in squares)


def squares_in(area: int) -> Iterator[int]:
    while area:
        square = area.bit_length() - 1
        yield square
        area ^= 1 << square


def beside(area: int) -> int:
    """The squares one step from any in `area`."""
    return area << 10 & BOARD | area >> 10 | (area & _NOT_J) << 1 | (area & _NOT_A) >> 1


BESIDE = [beside(1 << square) for square in range(100)]


@lru_cache(maxsize=2048)
def distances(start: int, walls: int) -> list[int]:
    """The steps from `start` to each square, going round `walls`."""
    steps = [FAR] * 100
    ring, count = 1 << start, 0
    while ring:
        for square in squares_in(ring):
            steps[square] = count
        walls |= ring
        ring, count = beside(ring) & ~walls, count + 1
    return steps


@lru_cache(maxsize=2)
def distance_table(lakes: int) -> list[list[int]]:
    return [distances(square, lakes) for square in range(100)]
