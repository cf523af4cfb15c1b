"""How many Stratego moves the rules validate and apply in one CPU-second.

    python -m tests.benchmarks.stratego_rules

Seeded classic games between two `easy` bots are recorded first. Only their replay through
`Table.apply` is timed, setups included. Exits with 1 if the target is missed.
"""

import sys
import time

from games.engine import Entry, Situation
from games.engine.rng import derive_seed
from games.engine.table import Table
from games.engine.values import seen_by
from games.stratego.game import Stratego
from tests.benchmarks import cli

TARGET = 30_000
GAME = Stratego()
OPTIONS = GAME.configure("classic")


def record(seed):
    table, log, events, memories = Table(GAME, OPTIONS, seed), [], [], ({}, {})
    while not table.outcome:
        seat = table.to_act()[0]
        bot_seed = derive_seed(seed, len(log))
        situation = Situation(seat, {}, table.view(seat), events, bot_seed, memory=memories[seat])
        for action in GAME.bots()["easy"].decide(situation):
            events += seen_by(table.apply(seat, action), seat)
            log.append(Entry(seat, action))
    return log


def moves_per_cpu_second(logs):
    moves, started = 0, time.process_time()
    for log in logs:
        table = Table(GAME, OPTIONS, 0)
        for entry in log:
            table.apply(entry.seat, entry.action)
        moves += table.moves
    return moves / (time.process_time() - started)


def main():
    arguments = cli.arguments(__doc__, games=10, rounds=15)
    logs = [record(seed) for seed in range(arguments.games)]
    rates = [moves_per_cpu_second(logs) for _ in range(arguments.rounds)]
    median = cli.report("Stratego rules", "moves per CPU-second", rates, TARGET)
    return 0 if median >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
