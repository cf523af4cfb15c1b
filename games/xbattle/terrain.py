"""Generates sea and high ground."""

from decimal import Context, Decimal

from games.engine import Rng
from games.xbattle.grid import Grid
from games.xbattle.options import Options

MOST_PEAKS = 200


def generate(options: Options, rng: Rng, mirrored: bool) -> list[int]:
    """Each cell's level. A mirrored map looks the same after a half turn."""
    grid = options.grid
    levels = [0] * len(grid.cells)
    if not options.sea and not options.top:
        return levels
    twins = [grid.half_turn(cell) if mirrored else cell for cell in grid.cells]
    ranked = _lowest_first(options, rng, grid, twins)
    wet = int(len(ranked) * options.sea / 10)
    sea, land = ranked[:wet][::-1], ranked[wet:]
    for cell, depth in zip(sea, _bands(wet, options.sea_tones, options.trough_bias), strict=True):
        levels[cell] = -1 - depth
    for cell, level in zip(
        land, _bands(len(land), options.top + 1, options.peak_bias), strict=True
    ):
        levels[cell] = level
    ragged = -1 if options.sea else 0
    return [ragged if twin is None else levels[min(cell, twin)] for cell, twin in enumerate(twins)]


def _lowest_first(options: Options, rng: Rng, grid: Grid, twins: list[int | None]) -> list[int]:
    """One of each pair of twins, by the height of a smooth surface through random points."""
    count = max(2, min(MOST_PEAKS, int(0.025 * options.peaks * len(grid.cells))))
    peaks = [(*grid.place(rng.choice(grid.cells)), rng.below(200) - 100) for _ in range(count)]
    across = _squared_gaps(grid.width, grid.wraps[0])
    down = _squared_gaps(grid.height, grid.wraps[1])
    heights = {}
    for cell, twin in enumerate(twins):
        if twin is None or twin < cell:
            continue
        x, y = grid.place(cell)
        total = weights = 0.0
        for peak_x, peak_y, height in peaks:
            weight = 1 / (1.5 * across[x - peak_x] + down[y - peak_y] or 0.01)
            total += weight * height
            weights += weight
        heights[cell] = total / weights
    return sorted(heights, key=heights.__getitem__)


def _squared_gaps(length: int, wraps: bool) -> dict[int, int]:
    gaps = range(1 - length, length)
    return {gap: min(abs(gap), length - abs(gap) if wraps else length) ** 2 for gap in gaps}


def _bands(count: int, bands: int, bias: float) -> list[int]:
    """`count` rising band numbers. Decimal powers, unlike `float`'s, are the same everywhere."""
    exact = Context(prec=20)
    found: list[int] = []
    for band in range(bands):
        share = exact.power(exact.divide(band + 1, bands), Decimal(str(bias)))
        found += [band] * (round(exact.multiply(share, count)) - len(found))
    return found
