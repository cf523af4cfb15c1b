"""The CPU time of one Rampart tick, and the bytes that each player is sent.

    python -m tests.benchmarks.rampart_rules

Whole matches of `hard` bots, the busiest, are recorded and then replayed with a viewer in every
seat and a spectator. The time covers the ticks; the host's broadcaster making, comparing and
encoding each audience's view; the orders, each shown at once to its sender and answered; and the
checkpoint every ten seconds. Sockets and the database are left out. The bytes include the other
players' cursors, at the page's top rate. Exits with 1 on a missed target.
"""

import statistics
import sys

import orjson

from games.engine.arena import play_match
from games.engine.table import Table
from games.rampart.game import Rampart
from games.rampart.options import TICKS_PER_SECOND
from tests.benchmarks import cli, hosting

TARGET_MS = 0.3
TARGET_BYTES = 5000
GAME = Rampart()
CURSORS_PER_SECOND = 10
CURSOR = orjson.dumps({"type": "signal", "seat": 0, "data": {"x": 30, "y": 20, "rotation": 0}})


def host(record):
    """Milliseconds of CPU a tick, and bytes a second to the player who is sent most."""
    table = Table(GAME, GAME.parse_options(record.options), record.seed)
    cost, sizes = hosting.host(table, record.entries, record.ticks)
    cursors = (table.seats - 1) * len(CURSOR) * CURSORS_PER_SECOND
    return cost, max(sizes) * TICKS_PER_SECOND + cursors


def measure(preset, games, rounds):
    options = GAME.configure(preset)
    records = [play_match(GAME, options, ["hard"] * 3, seed)[1] for seed in range(games)]
    results = [[host(record) for record in records] for _ in range(rounds)]
    costs = [statistics.fmean(ms for ms, _ in result) for result in results]
    sent = max(size for _, size in results[0])
    more = f"; {sent:,.0f} bytes a second to a player (target {TARGET_BYTES:,})"
    cost = cli.report(f"Rampart, {preset}", "ms of CPU a tick", costs, TARGET_MS, ".3f", more)
    return cost < TARGET_MS and sent < TARGET_BYTES


def main():
    arguments = cli.arguments(__doc__, games=2, rounds=3)
    hosting.set_up_django()
    met = [measure(name, arguments.games, arguments.rounds) for name in ("duel", "three", "solo")]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
