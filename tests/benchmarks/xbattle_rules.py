"""The CPU time of one XBattle tick, with all that the host does for it in the game's name.

    python -m tests.benchmarks.xbattle_rules

Seeded matches are played to mid-game, then timed with a viewer in every seat and a `full`
spectator. The time covers the tick; the host's own gallery making, comparing and encoding each
audience's view; the orders given meanwhile, each shown at once to its sender; and the checkpoint
every ten seconds. Sockets and the database are left out. Exits with 1 on a missed target.
"""

import argparse
import os
import statistics
import sys
import time
import zlib
from types import SimpleNamespace

import django
import orjson

from games.engine import FULL, Entry
from games.engine.arena import play_match
from games.engine.table import Table
from games.xbattle.game import XBattle

GAME = XBattle()
CHECKPOINT_SECONDS = 10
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


def open_gallery(table, sent):
    # These need Django to have been set up.
    from games.live.commands import Visitor
    from games.live.gallery import Gallery
    from games.live.roles import Role

    gallery = Gallery(SimpleNamespace(deliver=lambda _, frame: sent.append(frame.text)), table.view)
    for socket, audience in enumerate([*range(table.seats), FULL]):
        gallery.add(
            Visitor("here", socket, None, 0),
            Role(() if audience == FULL else (audience,), audience),
        )
    return gallery


def run(start, entries, ticks):
    """Milliseconds of CPU, and bytes sent to all viewers, for each tick."""
    table, sent = Table(GAME, start.options, start.seed, start.dump()), []
    gallery = open_gallery(table, sent)
    gap = round(CHECKPOINT_SECONDS / GAME.tick_seconds(table.options))
    waiting = list(reversed(entries))
    began = time.process_time()
    for _ in range(ticks):
        while waiting and waiting[-1].tick == table.ticks:
            entry = waiting.pop()
            gallery.queue(table.apply(entry.seat, entry.action))
            gallery.publish({}, table.ticks, 0, [entry.seat])
        gallery.queue(table.tick())
        gallery.publish({}, table.ticks, 0, None)
        if table.ticks % gap == 0:
            zlib.compress(orjson.dumps(table.dump()), 1)
    return 1000 * (time.process_time() - began) / ticks, sum(map(len, sent)) / ticks


def measure(title, matches, rounds, target):
    runs = [[run(*match) for match in matches] for _ in range(rounds)]
    costs = [statistics.fmean(cost for cost, _ in each) for each in runs]
    size = statistics.fmean(size for _, size in runs[0])
    held = statistics.fmean(len(table.view(FULL)["cells"]) for table, _, _ in matches)
    median = statistics.median(costs)
    print(
        f"XBattle, {title}: {median:.2f} ms of CPU a tick (median of {rounds} rounds, "
        f"{min(costs):.2f} to {max(costs):.2f}; target {target}); "
        f"{held:,.0f} cells held at first, {size:,.0f} bytes sent a tick"
    )
    return median < target


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    met = [
        measure("Quick duel", [duel(seed) for seed in range(6)], rounds, 1.5),
        measure("50x50, eight sides, fog", [large(0)], rounds, 40),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
