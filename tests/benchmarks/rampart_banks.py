"""Whether the three banks of Rampart's forked river are equally good to play from.

    python -m tests.benchmarks.rampart_banks

Exits with 1 if a bank wins over 45% of the matches between equal bots.
"""

import statistics
import sys

from games.engine.arena import play_match
from games.engine.rng import derive_seed
from games.rampart.game import Rampart
from games.rampart.maps import FORK_BANKS
from tests.benchmarks import cli

MOST_WINS = 0.45
GAME = Rampart()


def main():
    arguments = cli.arguments(__doc__, games=200, bot="easy", seed=1)
    wins, scores = dict.fromkeys(FORK_BANKS, 0), {bank: [] for bank in FORK_BANKS}
    for number in range(arguments.games):
        seed = derive_seed(arguments.seed, "three", number)
        table, _ = play_match(GAME, GAME.configure("three"), [arguments.bot] * 3, seed)
        for seat, player in enumerate(table.state.players):
            bank = next(name for name, tile in FORK_BANKS.items() if tile & player.land)
            wins[bank] += seat in table.outcome.winners
            scores[bank].append(player.score)
    banks = [f"{it} {wins[it]} wins, mean score {statistics.mean(scores[it]):,.0f}" for it in wins]
    print(f"Rampart, {arguments.games} matches of three {arguments.bot} bots: {'; '.join(banks)}")
    return 0 if max(wins.values()) <= MOST_WINS * arguments.games else 1


if __name__ == "__main__":
    sys.exit(main())
