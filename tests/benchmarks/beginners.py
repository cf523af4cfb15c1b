"""How gently the real-time `beginner` bots treat a newcomer, beside `easy`.

    python -m tests.benchmarks.beginners

Exits with 1 if XBattle's `beginner` beats a player who does nothing within three minutes.
"""

import argparse
import sys
from statistics import mean, median

from games.engine.arena import Tally, play_match
from games.engine.registry import get_game
from games.engine.rng import derive_seed
from games.xbattle.bots.beginner import TRUCE_SECONDS
from tests.support.newcomers import SMALL_XBATTLE_MAPS, Idle, XBattleNovice, breaches

LEVELS = ("beginner", "easy")
XBATTLE, RAMPART = get_game("xbattle"), get_game("rampart")


def matches(game, options, newcomer, level, seeds, **limits):
    """Each match's table and record, and the newcomer's seat, which alternates."""
    for number, seed in enumerate(seeds):
        seat = number % 2
        bots = [level, newcomer] if seat else [newcomer, level]
        yield *play_match(game, options, bots, seed, **limits), seat


def idle_players(seeds):
    maps = {name: XBATTLE.configure(name) for name in ("duel", "fog", "everything")}
    maps |= {name: XBATTLE.configure("duel", given) for name, given in SMALL_XBATTLE_MAPS.items()}
    spared = True
    for name, options in maps.items():
        for level in LEVELS:
            played = matches(XBATTLE, options, Idle(), level, seeds, max_seconds=TRUCE_SECONDS)
            tables = [table for table, _, _ in played]
            alive = sum(not table.outcome for table in tables)
            seconds = median(table.ticks for table in tables) * XBATTLE.tick_seconds(options)
            print(f"XBattle {name}, {level}: {alive} of {len(seeds)} alive, median {seconds:.0f} s")
            spared &= level != "beginner" or alive == len(seeds)
    return spared


def novices(seeds):
    for level in LEVELS:
        tally = Tally()
        for table, _, seat in matches(XBATTLE, XBATTLE.configure(), XBattleNovice(), level, seeds):
            results = {(seat,): "first", (1 - seat,): "second"}
            tally.add(results.get(table.outcome.winners, "draw"))
        low, high = tally.interval()
        print(f"XBattle, a novice against {level}: {tally.score:.0%} ({low:.0%} to {high:.0%})")


def walls(seeds):
    options = RAMPART.configure(None, {"rounds": 3})
    for level in LEVELS:
        battles, unhurt = [], 0
        for table, record, seat in matches(RAMPART, options, "easy", level, seeds):
            battles += breaches(record, seat)
            unhurt += table.state.players[1 - seat].lives == options.lives
        holes = [hole for battle in battles for hole in battle]
        print(
            f"Rampart, {level}: {len(holes) / len(battles):.1f} breaches a round, of "
            f"{mean(holes):.2f} tiles, {max(map(sum, battles))} tiles in a round at most; "
            f"lost no life in three rounds in {unhurt} of {len(seeds)}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    seeds = [derive_seed(arguments.seed, "newcomer", n) for n in range(arguments.games)]
    spared = idle_players(seeds)
    novices(seeds)
    walls(seeds)
    return 0 if spared else 1


if __name__ == "__main__":
    sys.exit(main())
