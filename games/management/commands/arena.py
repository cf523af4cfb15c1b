"""`siegehall arena`."""

import json
import os
import time
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.engine import Refused
from games.engine.arena import MAX_MOVES, MAX_SECONDS, Series, Tally, find_bot
from games.engine.registry import GAMES, get_game
from games.management.arguments import add_option_and_json, positive

PROGRESS_SECONDS = 2


def _two_levels(text: str) -> tuple[str, str]:
    levels = [level.strip() for level in text.split(",")]
    if len(levels) != 2:
        raise ArgumentTypeError("name two bots, as in easy,random")
    return levels[0], levels[1]


class Command(BaseCommand):
    help = "Let two bots play a series of matches, changing seats, and give the score."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("game", choices=GAMES)
        add("--bots", metavar="A,B", type=_two_levels, default=("easy", "random"))
        add("--games", type=positive, default=20)
        add("--seed", type=int, default=0)
        add("--preset")
        add("--jobs", type=positive, default=os.cpu_count() or 1, help="default: every core")
        add("--max-moves", type=positive, default=MAX_MOVES, help="of a turn-based match")
        add("--max-seconds", type=positive, default=MAX_SECONDS, help="of real-time play")
        add_option_and_json(parser)

    def handle(self, *args: Any, bots: tuple[str, str], as_json: bool, **options: Any) -> None:
        try:
            game = get_game(options["game"])
            for level in bots:
                find_bot(game, level)
            rules = game.configure(options["preset"], dict(options["overrides"]))
        except Refused as refusal:
            raise CommandError(refusal.message) from None
        series = Series(
            game.name, rules, bots, options["seed"], options["max_moves"], options["max_seconds"]
        )
        tally = self._run(series, options["games"], options["jobs"])
        self.stdout.write(_as_json(tally) if as_json else _summary(tally, bots))

    def _run(self, series: Series, games: int, jobs: int) -> Tally:
        tally = Tally()
        reported_at = time.monotonic()
        for result in series.run(games, jobs):
            tally.add(result)
            if time.monotonic() - reported_at > PROGRESS_SECONDS:
                reported_at = time.monotonic()
                progress = f"{tally.games} of {games} played, {tally.wins[0]} to {tally.wins[1]}"
                self.stderr.write(progress, style_func=str)
        return tally


def _as_json(tally: Tally) -> str:
    return json.dumps(
        {
            "games": tally.games,
            "wins": tally.wins,
            "draws": tally.draws,
            "unfinished": tally.unfinished,
            "score": round(tally.score, 4),
            "interval": [round(end, 4) for end in tally.interval()],
        }
    )


def _summary(tally: Tally, bots: tuple[str, str]) -> str:
    low, high = tally.interval()
    return (
        f"{bots[0]} won {tally.wins[0]}, {bots[1]} won {tally.wins[1]}, "
        f"{tally.draws} drawn, {tally.unfinished} unfinished.\n"
        f"{bots[0]} scored {tally.score:.1%} (95% interval: {low:.1%} to {high:.1%})."
    )
