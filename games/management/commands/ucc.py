"""`siegehall ucc`."""

import sys
from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.engine.rng import new_seed
from games.stratego.bots import BOTS
from games.stratego.options import Options
from games.stratego.ucc.player import play
from games.stratego.ucc.protocol import LONGEST_LINE, REFEREE_RULES, ProtocolError


class Command(BaseCommand):
    help = "Play one game of Stratego on stdin and stdout, in the UCC 2012 protocol."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--bot", choices=BOTS, default="hard", help="default: hard")
        add("--seed", type=int, help="default: a new one for each game")
        add("--site-rules", action="store_true", help="keep to the two-squares and chase rules")

    def handle(self, *args: Any, bot: str, seed: int | None, site_rules: bool, **_: Any) -> None:
        options = Options() if site_rules else Options(**REFEREE_RULES, quiet_limit=0)
        chunks = iter(partial(sys.stdin.buffer.readline, LONGEST_LINE), b"")
        lines = (chunk.decode("utf-8-sig", "replace") for chunk in chunks if chunk.strip())
        try:
            play(BOTS[bot], options, new_seed() if seed is None else seed, lines, self._say)
        except ProtocolError as error:
            raise CommandError(error) from None

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
