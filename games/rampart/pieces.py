"""The shapes of wall, and the order in which they are dealt."""

from games.engine import Rng
from games.rampart.grid import Point

Squares = tuple[Point, ...]

HARDEST_ROUND = 7

_BAG = {
    # name: (rows, copies in the first round, copies from the hardest round on)
    "dot": (".../.#./...", 5, 1),
    "domino": (".../.##/...", 5, 1),
    "bar": (".../###/...", 4, 1),
    "corner": (".../##./.#.", 3, 1),
    "t": (".#./###/...", 1, 2),
    "j": (".../###/..#", 1, 2),
    "l": (".../###/#..", 1, 2),
    "z": ("##./.##/...", 1, 2),
    "s": (".##/##./...", 1, 2),
    "u": ("##./.#./##.", 0, 2),
    "long_z": ("##./.#./.##", 0, 3),
    "long_s": (".##/.#./##.", 0, 3),
    "plus": (".#./###/.#.", 0, 3),
}
_ONLY_ECE291 = {
    "square": ".../.##/.##",
    "tall_t": ".#./.#./###",
    "p": ".#./##./##.",
    "f": ".##/##./.#.",
    "mirrored_f": "##./.##/.#.",
}


def _rotations(rows: str) -> list[Squares]:
    squares = tuple(
        (x - 1, y - 1)
        for y, row in enumerate(rows.split("/"))
        for x, mark in enumerate(row)
        if mark == "#"
    )
    turns = [squares]
    for _ in range(3):
        turns.append(tuple((dy, -dx) for dx, dy in turns[-1]))
    return turns


SHAPES = {
    name: _rotations(rows)
    for name, rows in ({name: entry[0] for name, entry in _BAG.items()} | _ONLY_ECE291).items()
}
"""Each piece's squares about its middle, after 0 to 3 quarter turns anticlockwise."""


def bag(round_number: int) -> list[str]:
    """Copies move evenly from the early number to the late one, with halves rounded up."""
    span = HARDEST_ROUND - 1
    gone = min(round_number - 1, span)
    return [
        name
        for name, (_, early, late) in _BAG.items()
        for _ in range((2 * (early * (span - gone) + late * gone) + span) // (2 * span))
    ]


def deal(kind: str, round_number: int, count: int, rng: Rng) -> list[str]:
    """The pieces of one build phase, which are the same for every player."""
    if kind == "ece291":
        return [rng.choice(list(SHAPES)) for _ in range(count)]
    dealt: list[str] = []
    while len(dealt) < count:
        refill = bag(round_number)
        rng.shuffle(refill)
        dealt += refill
    return dealt[:count]
