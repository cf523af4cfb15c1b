"""The CPU time of one XBattle tick, with all that the host does for it in the game's name.

    python -m tests.benchmarks.xbattle_rules

Seeded matches are played to mid-game, then timed with a viewer in every seat and a `full`
spectator. The time covers the tick; the host's broadcaster making, comparing and encoding each
audience's view; the orders given meanwhile, each shown at once to its sender and answered; and
the checkpoint every ten seconds. Sockets and the database are left out. Exits with 1 on a missed
target.
"""

import statistics
import sys

from games.engine import FULL, Entry
from games.engine.arena import play_match
from games.engine.table import Table
from games.xbattle.game import XBattle
from tests.benchmarks import cli, hosting

GAME = XBattle()
LARGE = {"boardx": 50, "boardy": 50, "sides": 8, "farms": 5, "militia": 5, "bound": True}


def duel(seed):
    """The middle half of a match between two `medium` bots."""
    options = GAME.configure("duel")
    _, record = play_match(GAME, options, ["medium"] * 2, seed, max_seconds=300)
    table = Table(GAME, options, seed)
    entries = [entry for entry in record.entries if entry.tick >= record.ticks // 4]
    for entry in record.entries[: -len(entries)]:
        table.replay(entry)
    table.run_to(record.ticks // 4)
    return table, entries, record.ticks // 2


def large(seed):
    """Fog war on the largest board, once the sides have flooded it and every cell has a vector."""
    options = GAME.configure("fog", LARGE)
    table = Table(GAME, options, seed)
    for tick in range(120):
        for seat in table.to_act() if tick % 4 == 0 else ():
            sides = [(tick // 4 + seat) % 6, (tick // 4 + seat + 2) % 6]
            table.apply(seat, {"type": "aim", "cell": 0, "corner": 2499, "sides": sides})
        table.tick()
    cells = [table.state.owner.index(seat) for seat in range(8)]
    entries = [
        Entry(seat, {"type": "march", "cell": cell, "sides": [0]}, tick)
        for tick in range(table.ticks, table.ticks + 40)
        for seat, cell in enumerate(cells)
        if (tick + seat) % 2
    ]
    return table, entries, 40


def run(start, entries, ticks):
    """Milliseconds of CPU, and bytes sent to all viewers, for each tick."""
    table = Table(GAME, start.options, start.seed, start.dump())
    cost, sizes = hosting.host(table, entries, ticks)
    return cost, sum(sizes)


def measure(title, matches, rounds, target):
    runs = [[run(*match) for match in matches] for _ in range(rounds)]
    costs = [statistics.fmean(cost for cost, _ in each) for each in runs]
    size = statistics.fmean(size for _, size in runs[0])
    held = statistics.fmean(len(table.view(FULL)["cells"]) for table, _, _ in matches)
    more = f"; {held:,.0f} cells held at first, {size:,.0f} bytes sent a tick"
    median = cli.report(f"XBattle, {title}", "ms of CPU a tick", costs, target, ".2f", more)
    return median < target


def main():
    rounds = cli.arguments(__doc__, rounds=5).rounds
    hosting.set_up_django()
    met = [
        measure("Quick duel", [duel(seed) for seed in range(6)], rounds, 1.5),
        measure("50x50, eight sides, fog", [large(0)], rounds, 40),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
