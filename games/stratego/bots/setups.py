"""Sound and varied setups, on squares 0 to 39: row 0 is the back, and row 3 the front."""

from collections import Counter
from collections.abc import Mapping

from games.engine import Rng
from games.stratego.board import NEIGHBOURS
from games.stratego.pieces import Rank

LANES = (30, 31, 34, 35, 38, 39)
"""The front squares that face no lake. Bombs stay off them, so the army can always get out."""

ROW_WEIGHTS: dict[Rank, tuple[float, float, float, float]] = {
    "bomb": (3, 3, 2, 2),
    "marshal": (0.01, 1, 5, 3),
    "colonel": (0.01, 2, 4, 3),
    "miner": (6, 4, 1, 0.1),
    "major": (0.3, 3, 3, 1),
    "captain": (0.5, 2, 2, 4),
    "scout": (1, 1, 2, 5),
    "lieutenant": (1, 2, 2, 2),
    "sergeant": (3, 3, 1, 1),
}
"""How much each rank likes each row, in the order in which they are placed."""


def sound_setup(army: Mapping[Rank, int], rng: Rng) -> dict[int, Rank]:
    """A flag at the back behind bombs, the spy beside the general, and miners in reserve."""
    layout: dict[int, Rank] = {}
    left = Counter(army)

    def put(rank: Rank, square: int) -> None:
        layout[square] = rank
        left[rank] -= 1

    flag = rng.below(10) if left["bomb"] > 2 else rng.choice((0, 0, 1, 2, 7, 8, 9, 9))
    put("flag", flag)
    for square in NEIGHBOURS[flag][::-1][: left["bomb"]]:
        put("bomb", square)
    general = 20 + rng.below(10)
    put("general", general)
    put("spy", rng.choice([s for s in NEIGHBOURS[general] if s < 30 and s not in layout]))
    for rank, weights in ROW_WEIGHTS.items():
        while left[rank]:
            free = [s for s in range(40) if s not in layout]
            if rank == "bomb":
                free = [s for s in free if s not in LANES and _clear_of_bombs(layout, s)]
            put(rank, rng.weighted(free, [weights[square // 10] for square in free]))
    return layout


def _clear_of_bombs(layout: Mapping[int, Rank], square: int) -> bool:
    """Bombs that do not touch, even at a corner, cannot wall in a part of their own army."""
    return all(
        max(abs(other // 10 - square // 10), abs(other % 10 - square % 10)) > 1
        for other, rank in layout.items()
        if rank == "bomb"
    )
