"""A setup as Red would place it, on squares 0 (A1) to 39 (J4). Blue's is the same, turned round."""

from collections import Counter

from games.stratego.board import NAMES
from games.stratego.pieces import ARMIES, Rank

Layout = dict[int, Rank]

WIDTH, SQUARE_COUNT = 10, 40
FRONT_FIRST = tuple(range(start, start + WIDTH) for start in (30, 20, 10, 0))
"""The squares of each row, in the order in which people write them."""


def army_of(layout: Layout) -> str | None:
    """The army that the layout places in full, if it does."""
    counts = Counter(layout.values())
    return next((name for name, army in ARMIES.items() if counts == Counter(army)), None)


def mirrored(layout: Layout) -> Layout:
    return {square + WIDTH - 1 - 2 * (square % WIDTH): rank for square, rank in layout.items()}


def named(layout: Layout) -> dict[str, Rank]:
    """As the `pieces` of Red's setup action."""
    return {NAMES[square]: layout[square] for square in sorted(layout)}
