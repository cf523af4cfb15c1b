"""The town's hundred squares, as the bits of an integer.

Each row has an eleventh bit that is never a square. It stands for the wall, so that a shift
cannot carry a building or a flood fill from one row's end to the next row's start.
"""

from collections.abc import Iterator

SIZE = 10
STRIDE = SIZE + 1
COLUMNS = "ABCDEFGHIJ"

NAMES = {y * STRIDE + x: f"{COLUMNS[x]}{y + 1}" for y in range(SIZE) for x in range(SIZE)}
INDEXES = {name: index for index, name in NAMES.items()}
TOWN = sum(1 << index for index in NAMES)


def indexes(squares: int) -> Iterator[int]:
    """Each square of a set, in reading order."""
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest


def names_of(squares: int) -> list[str]:
    return [NAMES[index] for index in indexes(squares)]


def spread(squares: int) -> int:
    """The squares and their eight neighbours. Some bits lie outside the town: mask them."""
    row = squares | squares << 1 | squares >> 1
    return row | row << STRIDE | row >> STRIDE


def beside(squares: int) -> int:
    """The squares that share a side with one of these. Mask them, as for `spread`."""
    return squares << 1 | squares >> 1 | squares << STRIDE | squares >> STRIDE


def regions(squares: int) -> Iterator[int]:
    """The connected parts of a set. Squares connect by sides or by corners."""
    while squares:
        region, grown = 0, squares & -squares
        while grown != region:
            region = grown
            row = region | region << 1 | region >> 1
            grown = (row | row << STRIDE | row >> STRIDE) & squares
        yield region
        squares ^= region
