"""Whether Rampart's banks for three or four players are equally good to play from.

    python -m tests.benchmarks.rampart_banks [--preset three|four|teams]

Exits with 1 if a bank wins over 1.35 times its share of the matches between equal bots.
"""

import statistics
import sys

from games.engine.arena import play_match
from games.engine.rng import derive_seed
from games.rampart import grid
from games.rampart.game import Rampart
from games.rampart.maps import FORK_BANKS
from tests.benchmarks import cli

MOST_OF_SHARE = 1.35
QUARTERS = {
    "north-west": grid.tile(0, 0),
    "north-east": grid.tile(grid.WIDTH - 1, 0),
    "south-west": grid.tile(0, grid.HEIGHT - 1),
    "south-east": grid.tile(grid.WIDTH - 1, grid.HEIGHT - 1),
}
GAME = Rampart()


def main():
    arguments = cli.arguments(__doc__, games=200, bot="easy", preset="three", seed=1)
    options = GAME.configure(arguments.preset)
    places = FORK_BANKS if options.players == 3 else QUARTERS
    wins, scores = dict.fromkeys(places, 0), {bank: [] for bank in places}
    for number in range(arguments.games):
        seed = derive_seed(arguments.seed, arguments.preset, number)
        table, _ = play_match(GAME, options, [arguments.bot] * options.players, seed)
        for seat, player in enumerate(table.state.players):
            bank = next(name for name, tile in places.items() if tile & player.land)
            wins[bank] += seat in table.outcome.winners
            scores[bank].append(player.score)
    banks = [f"{it} {wins[it]} wins, mean score {statistics.mean(scores[it]):,.0f}" for it in wins]
    played = f"{arguments.games} matches of {arguments.preset}, {arguments.bot} bots"
    print(f"Rampart, {played}: {'; '.join(banks)}")
    return 0 if max(wins.values()) <= MOST_OF_SHARE * arguments.games / len(options.lineup) else 1


if __name__ == "__main__":
    sys.exit(main())
