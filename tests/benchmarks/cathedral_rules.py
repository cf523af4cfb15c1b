"""How many random whole games of Cathedral the engine plays in one CPU-second.

    python -m tests.benchmarks.cathedral_rules

Each move is drawn evenly from all legal placements, then checked and played by `Engine.move`.
Exits with 1 if the target is missed.
"""

import sys
import time

from games.cathedral import Engine
from games.engine import Rng
from tests.benchmarks import cli

TARGET = 400


def games_per_cpu_second(games, rng):
    started = time.process_time()
    for _ in range(games):
        game = Engine()
        while not game.is_over():
            piece = game.position.random_placement(rng)
            game.move(piece.building.code, piece.square, piece.facing)
    return games / (time.process_time() - started)


def main():
    arguments = cli.arguments(__doc__, games=200, rounds=9)
    rates = [games_per_cpu_second(arguments.games, Rng(seed)) for seed in range(arguments.rounds)]
    median = cli.report("Cathedral rules", "random games per CPU-second", rates, TARGET)
    return 0 if median >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
