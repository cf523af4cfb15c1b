"""Whether Rampart duels between equal bots end, are fair to both banks, and replay exactly.

    python -m tests.benchmarks.rampart_duels

Exits with 1 if a duel does not end or replays otherwise, or if a bank wins over 60% of those that
are decided.
"""

import argparse
import statistics
import sys
from collections import Counter

from games.engine.arena import play_match
from games.engine.records import replay
from games.engine.rng import derive_seed
from games.rampart.game import Rampart

MOST_WINS = 0.6
GAME = Rampart()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--bot", default="easy")
    parser.add_argument("--preset", default="duel", choices=["duel", "arcade", "ece291"])
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    options = GAME.configure(arguments.preset)
    wins, reasons, minutes, exact = [0, 0], Counter(), [], 0
    for number in range(arguments.games):
        seed = derive_seed(arguments.seed, "duel", number)
        table, record = play_match(GAME, options, [arguments.bot] * 2, seed)
        reasons[table.outcome.reason if table.outcome else "unfinished"] += 1
        for seat in table.outcome.winners if table.outcome else ():
            wins[seat] += 1
        minutes.append(table.ticks * GAME.tick_seconds(options) / 60)
        exact += replay(record).dump() == table.dump()
    print(
        f"Rampart, {arguments.games} duels of {arguments.bot} bots: Blue {wins[0]}, Red {wins[1]}; "
        f"ends {dict(reasons)}; {exact} replayed exactly; {min(minutes):.1f} to "
        f"{max(minutes):.1f} minutes, median {statistics.median(minutes):.1f}"
    )
    fair = max(wins) <= MOST_WINS * sum(wins)
    return 0 if fair and exact == arguments.games and not reasons["unfinished"] else 1


if __name__ == "__main__":
    sys.exit(main())
