"""How many random whole games of Cathedral the engine plays in one CPU-second.

    python tests/benchmarks/cathedral_rules.py

Each move is drawn evenly from all legal placements, then checked and played by `Engine.move`.
Exits with 1 if the target is missed.
"""

import argparse
import statistics
import sys
import time

from games.cathedral import Engine
from games.engine import Rng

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
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=9)
    arguments = parser.parse_args()
    rates = [games_per_cpu_second(arguments.games, Rng(seed)) for seed in range(arguments.rounds)]
    median = statistics.median(rates)
    print(
        f"Cathedral rules: {median:,.0f} random games per CPU-second (median of {len(rates)} "
        f"rounds, {min(rates):,.0f} to {max(rates):,.0f}; target {TARGET:,})"
    )
    return 0 if median >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
