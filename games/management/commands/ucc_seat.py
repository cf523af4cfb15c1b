"""`siegehall ucc_seat`."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import closing
from functools import partial
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.engine import Refused
from games.management.arguments import positive
from games.stratego.bots import BOTS
from games.stratego.ucc.adapter import Adapter, open_match, take_seat
from games.stratego.ucc.program import Program
from games.stratego.ucc.protocol import ProtocolError
from games.stratego.ucc.site import NETWORK_ERRORS, MatchConnection, Site

TOKEN = "SIEGEHALL_TOKEN"


def _address(text: str) -> tuple[str, str | None]:
    """A site, and perhaps a match on it."""
    found = re.fullmatch(r"(https?://[^/?#\s]+)(?:/matches/([\w-]+))?/?(?:[?#].*)?", text.strip())
    if not found:
        raise ArgumentTypeError("give a site or a match, as in https://HOST/matches/ID")
    return found[1], found[2]


class Command(BaseCommand):
    help = (
        "Seat a Stratego program that speaks the UCC 2012 protocol in a live match, "
        f"as the account whose token is in {TOKEN}."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("url", type=_address, help="a match to join, or a site on which to open one")
        add("program", nargs="+", help="the command and its arguments, after --")
        add("--against", choices=BOTS, help="in a new match, play this level and not a person")
        add("--patience", type=positive, default=30, help="seconds for an answer; default: 30")

    def handle(self, *args: Any, url: tuple[str, str | None], **options: Any) -> None:
        env = dict(os.environ)
        token = env.pop(TOKEN, "").strip()
        if not re.fullmatch("[!-~]+", token):
            raise CommandError(f"Set {TOKEN} to a token of the bot's account.")
        if url[1] and options["against"]:
            raise CommandError("--against opens a new match, so give the site's address alone.")
        try:
            program = Program(options["program"], env, options["patience"])
        except OSError as error:
            raise CommandError(f"Cannot run {options['program'][0]}: {error.strerror}.") from None
        with closing(program):
            try:
                self._play(Site(url[0], token), url[1], options["against"], program)
            except Refused as refusal:
                raise CommandError(refusal) from None
            except ProtocolError as error:
                raise CommandError(f"{error} The match was resigned.") from None
            except NETWORK_ERRORS as error:
                raise CommandError(f"Cannot play at {url[0]}: {error}") from None

    def _play(self, site: Site, match_id: str | None, level: str | None, program: Program) -> None:
        match_id = match_id or open_match(site, level)
        seat = take_seat(site, match_id)
        self.stdout.write(f"Playing {('Red', 'Blue')[seat]} at {site.url}/matches/{match_id}")
        self.stdout.flush()
        warn = partial(self.stderr.write, style_func=str)
        result = Adapter(MatchConnection(site, match_id), seat, program, warn).play()
        summary = (
            "Won" if seat in result["winners"] else "Lost" if result["winners"] else "No winner"
        )
        self.stdout.write(f"{summary} ({result['reason']}).")
