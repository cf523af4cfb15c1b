"""`siegehall arena`."""

import math
import os
import time
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.engine import Refused
from games.engine.arena import MAX_MOVES, MAX_SECONDS, Played, Series, find_bot, play_all
from games.engine.bot_faults import BotFailed
from games.engine.bot_process import DECISION_SECONDS, is_own_bot, process_for
from games.engine.game import AnyGame
from games.engine.league import League, Pair
from games.engine.registry import GAMES, get_game
from games.management import arena_reports
from games.management.arena_reports import RecordFolder
from games.management.arguments import add_option_and_json, positive

PROGRESS_SECONDS = 2
LONGEST_DECISION_SECONDS = 86_400


def _bots(text: str) -> tuple[str, ...]:
    names = tuple(name.strip() for name in text.split(","))
    if len(names) < 2 or not all(names):
        raise ArgumentTypeError("name two bots or more, as in easy,random or mine.py:Mine,hard")
    return names


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= LONGEST_DECISION_SECONDS:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0, up to a day")
    return seconds


class Command(BaseCommand):
    help = (
        "Let bots play each other, changing seats, and give the score. "
        "More than two make a league, in which every pair plays a series."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("game", choices=GAMES)
        add(
            "--bots",
            metavar="A,B",
            type=_bots,
            default=("easy", "random"),
            help="each a level, or a bot of your own as file.py:Class",
        )
        add("--games", type=positive, default=20, help="for each pair of bots; default: 20")
        add("--seed", type=int, default=0)
        add("--preset")
        add("--records", metavar="DIR", type=Path, help="keep a record of each match there")
        add("--jobs", type=positive, default=os.cpu_count() or 1, help="default: every core")
        add("--max-moves", type=positive, default=MAX_MOVES, help="of a turn-based match")
        add("--max-seconds", type=positive, default=MAX_SECONDS, help="of real-time play")
        add(
            "--decision-seconds",
            type=_seconds,
            default=DECISION_SECONDS,
            help="a bot of your own loses if one decision takes longer; default: %(default)g",
        )
        add_option_and_json(parser)

    def handle(self, *args: Any, bots: tuple[str, ...], as_json: bool, **options: Any) -> None:
        try:
            game = get_game(options["game"])
            rules = game.configure(options["preset"], dict(options["overrides"]))
            for name in bots:
                _check_bot(game, name)
        except Refused as refusal:
            raise CommandError(refusal.message) from None
        league = League(bots)
        terms = [options[name] for name in ("seed", "max_moves", "max_seconds", "decision_seconds")]
        series = {
            (a, b): Series(game.name, rules, (bots[a], bots[b]), *terms) for a, b in league.pairs
        }
        try:
            folder = RecordFolder(options["records"]) if options["records"] else None
            self._run(league, series, options["games"], options["jobs"], folder)
        except OSError as error:
            raise CommandError(f"Cannot write {error.filename}: {error.strerror}.") from None
        except BotFailed as failure:
            raise CommandError(f"A bot could not be loaded again.\n{failure}") from None
        self.stdout.write((arena_reports.as_json if as_json else arena_reports.as_text)(league))

    def _run(
        self,
        league: League,
        series: dict[Pair, Series],
        games: int,
        jobs: int,
        folder: RecordFolder | None,
    ) -> None:
        schedule = [(pair, number) for pair in series for number in range(games)]
        results = play_all([(series[pair], number) for pair, number in schedule], jobs)
        reported_at, faults_shown = time.monotonic(), set[str]()
        for done, ((pair, _), played) in enumerate(zip(schedule, results, strict=True), 1):
            league.add(pair, played.result, by_fault=played.fault is not None)
            saved = folder.save(played.record) if folder else None
            self._report_fault(played, str(saved or f"match {done}"), faults_shown)
            if time.monotonic() - reported_at > PROGRESS_SECONDS:
                reported_at = time.monotonic()
                wins = " to ".join(str(each.total.wins[0]) for each in league.standings)
                self.stderr.write(f"{done} of {len(schedule)} played, {wins}", style_func=str)

    def _report_fault(self, played: Played, match: str, shown: set[str]) -> None:
        if not played.fault:
            return
        seat, why = played.fault
        lost = f"{played.record.players[seat]} lost {match} in seat {seat}"
        report = f"{lost}, by a fault shown above." if why in shown else f"{lost}:\n{why}"
        self.stderr.write(report, style_func=str)
        shown.add(why)


def _check_bot(game: AnyGame, name: str) -> None:
    if not is_own_bot(name):
        try:
            find_bot(game, name)
        except Refused as refusal:
            raise CommandError(f"{refusal} Name one of your own as file.py:Class.") from None
        return
    try:
        process_for(name)
    except BotFailed as failure:
        raise CommandError(f"Cannot load {name}.\n{failure}") from None
