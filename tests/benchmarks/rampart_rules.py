"""The CPU time of one Rampart tick, and the bytes that each player is sent.

    python -m tests.benchmarks.rampart_rules

Whole matches of `hard` bots, the busiest, are recorded and then replayed with a viewer in every
seat and a spectator. The time covers the ticks; the host's own gallery making, comparing and
encoding each audience's view; the orders, each shown at once to its sender and answered; and the
checkpoint every ten seconds. Sockets and the database are left out. The bytes include the other
players' cursors, at the page's top rate. Exits with 1 on a missed target.
"""

import argparse
import os
import statistics
import sys
import time
import zlib
from collections import Counter, defaultdict

import django
import orjson

from games.engine import FULL
from games.engine.arena import play_match
from games.engine.table import Table
from games.live.wire import encode, ok
from games.rampart.game import Rampart
from games.rampart.options import TICKS_PER_SECOND

TARGET_MS = 0.3
TARGET_BYTES = 5000
GAME = Rampart()
CURSORS_PER_SECOND = 10
CURSOR = encode({"type": "signal", "seat": 0, "data": {"x": 30, "y": 20, "rotation": 0}})


class Meter(Counter):
    """Stands in for the hub, and counts the bytes for each socket."""

    def deliver(self, _, delivery):
        for socket in delivery.sockets:
            self[socket] += len(delivery.text)


def host(record):
    """Milliseconds of CPU a tick, and bytes a second to the player who is sent most."""
    from games.live import commands, gallery, ledger, roles  # Once Django is set up.

    table, meter = Table(GAME, GAME.parse_options(record.options), record.seed), Meter()
    viewers = gallery.Gallery(meter, table.view)
    players = [commands.Visitor("here", seat, seat, 0) for seat in range(table.seats)]
    for seat, player in enumerate(players):
        viewers.add(player, roles.Role((seat,), seat))
    viewers.add(commands.Visitor("here", table.seats, None, 0), roles.Role((), FULL))
    orders = defaultdict(list)
    for entry in record.entries:
        orders[entry.tick].append(entry)

    began = time.process_time()
    for tick in range(record.ticks):
        for seat, action, _ in orders[tick]:
            viewers.queue(table.apply(seat, action))
            viewers.publish({}, tick, 0, [seat])
            viewers.send(players[seat], ok(f"{tick:016}"))
        viewers.queue(table.tick())
        viewers.publish({}, table.ticks, 0, None)
        if table.ticks % (ledger.CHECKPOINT_SECONDS * TICKS_PER_SECOND) == 0:
            zlib.compress(orjson.dumps(table.dump()), 1)
    spent = time.process_time() - began
    cursors = (table.seats - 1) * len(CURSOR) * CURSORS_PER_SECOND
    updates = max(meter.values()) * TICKS_PER_SECOND / record.ticks
    return 1000 * spent / record.ticks, updates + cursors


def measure(preset, games, rounds):
    options = GAME.configure(preset)
    records = [play_match(GAME, options, ["hard"] * 3, seed)[1] for seed in range(games)]
    results = [[host(record) for record in records] for _ in range(rounds)]
    costs = sorted(statistics.fmean(ms for ms, _ in result) for result in results)
    cost, sent = statistics.median(costs), max(size for _, size in results[0])
    print(
        f"Rampart, {preset}: {cost:.3f} ms of CPU a tick (median of {rounds} rounds, "
        f"{costs[0]:.3f} to {costs[-1]:.3f}; target {TARGET_MS}); "
        f"{sent:,.0f} bytes a second to a player (target {TARGET_BYTES:,})"
    )
    return cost < TARGET_MS and sent < TARGET_BYTES


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    met = [measure(name, arguments.games, arguments.rounds) for name in ("duel", "three", "solo")]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
