"""Where pieces fit, and which tiles few of them can reach."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine import Rng
from games.rampart import grid
from games.rampart.grid import STRIDE
from games.rampart.pieces import SHAPES, Squares

_MARGIN = 2 * STRIDE + 2
"""Boards are shifted up by this much first, so that every offset is a shift down."""


class Fit(NamedTuple):
    x: int
    y: int
    rotation: int
    tiles: int


def _distinct(turns: list[Squares]) -> dict[int, list[int]]:
    """The rotations that differ by more than position, as offsets within a bitboard."""
    outlines: dict[tuple[int, ...], tuple[int, list[int]]] = {}
    for rotation, squares in enumerate(turns):
        offsets = sorted(dy * STRIDE + dx for dx, dy in squares)
        outlines.setdefault(tuple(o - offsets[0] for o in offsets), (rotation, offsets))
    return dict(outlines.values())


_TURNS = {name: _distinct(turns) for name, turns in SHAPES.items()}


def _middles(offsets: list[int], free: int, touching: int) -> int:
    """Where a piece's middle can go so that it lies on `free` and covers some of `touching`."""
    free, touching = free << _MARGIN, touching << _MARGIN
    fitting, covering = grid.EVERYWHERE, 0
    for offset in offsets:
        fitting &= free >> _MARGIN + offset
        covering |= touching >> _MARGIN + offset
    return fitting & covering


def _fit(offsets: list[int], x: int, y: int, rotation: int) -> Fit:
    middle = y * STRIDE + x
    return Fit(x, y, rotation, sum([1 << middle + offset for offset in offsets]))


def fits(piece: str, free: int, touching: int) -> Iterator[Fit]:
    for rotation, offsets in _TURNS[piece].items():
        for x, y in grid.points(_middles(offsets, free, touching)):
            yield _fit(offsets, x, y, rotation)


def any_fit(piece: str, free: int, rng: Rng) -> Fit | None:
    turns = list(_TURNS[piece].items())
    rng.shuffle(turns)
    for rotation, offsets in turns:
        if middles := _middles(offsets, free, free):
            return _fit(offsets, *grid.pick(middles, rng), rotation)
    return None


_SAMPLE_SHAPES = [
    [
        [_MARGIN + other - anchor for other in offsets if other != anchor]
        for offsets in _TURNS[name].values()
        for anchor in offsets
    ]
    for name in ("domino", "corner", "l", "z", "t", "long_s", "plus")
]
"""For some shapes from easy to awkward, each way to lie over a tile: where its other squares go."""
_SHIFTS = {shift for shape in _SAMPLE_SHAPES for others in shape for shift in others}


def reachable(free: int) -> list[int]:
    """Item `n` holds the tiles that, once empty, `n` or more of seven sample shapes could cover."""
    padded = free << _MARGIN
    shifted = {shift: padded >> shift for shift in _SHIFTS}
    at_least = [grid.EVERYWHERE] + [0] * len(_SAMPLE_SHAPES)
    for shape in _SAMPLE_SHAPES:
        covered = 0
        for others in shape:
            clear = grid.EVERYWHERE
            for shift in others:
                clear &= shifted[shift]
            covered |= clear
        for count in range(len(_SAMPLE_SHAPES), 0, -1):
            at_least[count] |= at_least[count - 1] & covered
    return at_least


def prices(free: int, among: int | None = None) -> dict[int, int]:
    """The empty tiles by what it costs to wall them: the fewer shapes fit there, the more.

    With `among`, those tiles instead, each priced as if it were emptied.
    """
    at_least, tiles = reachable(free), free if among is None else among
    open_, tight, snug = tiles & at_least[7], tiles & at_least[5], tiles & at_least[2]
    return {1: open_, 2: tight ^ open_, 4: snug ^ tight, 8: tiles ^ snug}


def price_of(tiles: int, priced: dict[int, int]) -> int:
    return sum([price * (tiles & some).bit_count() for price, some in priced.items()])
