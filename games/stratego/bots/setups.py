"""Sound and varied setups, on squares 0 to 39: row 0 is the back, and row 3 the front."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from games.engine import Rng
from games.stratego.board import NEIGHBOURS
from games.stratego.bots.bitboards import distances
from games.stratego.bots.priors import priors_for
from games.stratego.bots.ranks import NUMBERS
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
"""Each rank's weight for each row, in the order in which they are placed."""


def basic_setup(army: Mapping[Rank, int], rng: Rng) -> dict[int, Rank]:
    """A flag at the back behind bombs, the spy beside the general, and miners in reserve."""
    flag = rng.below(10) if army["bomb"] > 2 else rng.choice((0, 0, 1, 2, 7, 8, 9, 9))
    general = 20 + rng.below(10)
    return _fill(army, flag, general, lambda rank, square: ROW_WEIGHTS[rank][square // 10], rng)


def setup_from_priors(
    army: Mapping[Rank, int], rng: Rng, forward: Mapping[Rank, float] = {}
) -> dict[int, Rank]:
    """A sound setup that follows people's habits, with the marshal and the general apart.

    `forward` multiplies a rank's weight for each row from the back.
    """
    shares = priors_for(army).shares
    flags = [square[NUMBERS["flag"]] for square in shares]

    def weight(rank: Rank, square: int) -> float:
        share = shares[square][NUMBERS[rank]]
        if rank == "marshal" and (square < 20 or abs(square % 10 - general % 10) < 3):
            return 0.0
        tilt = forward.get(rank, 1.0) ** (square // 10)
        # Squared, since the ranks that are placed late take what squares are left.
        return share * share * tilt * (rank != "colonel" or square >= 10)

    flag = rng.weighted(range(10), flags[:10])
    general = rng.weighted(range(20, 40), [weight("general", s) for s in range(20, 40)])
    return _fill(army, flag, general, weight, rng)


def small_army_setup(
    army: Mapping[Rank, int], rng: Rng, flag_power: float = 2.0
) -> dict[int, Rank]:
    """A small army that keeps its strong pieces near the flag, and sends its miners ahead.

    The flag follows people's habits raised to `flag_power`: above 1, it is most often in a corner,
    where it has fewest neighbours. Scouts wait at the back, on the squares where people put flags.
    """
    flags = [square[NUMBERS["flag"]] for square in priors_for(army).shares]
    flag = rng.weighted(range(10), [share**flag_power for share in flags[:10]])
    layout: dict[int, Rank] = {flag: "flag"}
    layout |= dict.fromkeys(NEIGHBOURS[flag][::-1][: army["bomb"]], "bomb")

    def put(rank: Rank, squares: Iterable[int]) -> int:
        square = rng.choice([s for s in squares if s < 40 and s not in layout])
        layout[square] = rank
        return square

    steps = distances(flag, 0)
    near = [square for square in range(40) if steps[square] in (2, 3)]
    put("spy", NEIGHBOURS[put("general", near)])
    put("marshal", near)
    for _ in range(army["miner"]):
        put("miner", LANES)
    for _ in range(army["scout"]):
        free = [square for square in range(20) if square not in layout]
        layout[rng.weighted(free, [flags[square] for square in free])] = "scout"
    return layout


def _fill(
    army: Mapping[Rank, int],
    flag: int,
    general: int,
    weight: Callable[[Rank, int], float],
    rng: Rng,
) -> dict[int, Rank]:
    layout: dict[int, Rank] = {}
    left = Counter(army)

    def put(rank: Rank, square: int) -> None:
        layout[square] = rank
        left[rank] -= 1

    put("flag", flag)
    for square in NEIGHBOURS[flag][::-1][: left["bomb"]]:
        put("bomb", square)
    put("general", general)
    put("spy", rng.choice([s for s in NEIGHBOURS[general] if s < 30 and s not in layout]))
    for rank in ROW_WEIGHTS:
        while left[rank]:
            free = [s for s in range(40) if s not in layout]
            if rank == "bomb":
                free = [s for s in free if s not in LANES and _clear_of_bombs(layout, s)]
            put(rank, rng.weighted(free, [weight(rank, square) for square in free]))
    return layout


def _clear_of_bombs(layout: Mapping[int, Rank], square: int) -> bool:
    """Bombs that do not touch, even at a corner, cannot wall in a part of their own army."""
    return all(
        max(abs(other // 10 - square // 10), abs(other % 10 - square % 10)) > 1
        for other, rank in layout.items()
        if rank == "bomb"
    )
