"""The `siegehall` command."""

import gc
import os
import sys
from importlib.metadata import version

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

COMMANDS = {
    "serve": "Migrate the database, then serve the whole site",
    "create_admin": "Make an account that may do everything",
    "site": "Show or change the site's name, look, games and access",
    "invite": "Make, list or revoke links with which people may join",
    "bot_account": "Make a bot account, and print a new token for it",
    "class_accounts": "Make an account for each name in a class list",
    "backup": "Copy a SQLite site, even while it runs",
    "export": "Write all matches, or one player's, to a zip of records",
    "restore": "Fill an empty database from the output of dumpdata",
    "arena": "Let two bots play a series of matches, and give the score",
    "replay": "Check records of matches against the rules",
    "ucc": "Play Stratego on stdin and stdout, in the UCC 2012 protocol",
    "ucc_seat": "Seat a UCC 2012 Stratego program in a live match",
}
"""Listed here because loading the commands loads the settings, which creates the data folder."""

WITHOUT_SITE = ("arena", "replay", "ucc", "ucc_seat")
"""Commands that need no database. They skip the site's settings, and so its data folder."""

GC_THRESHOLDS = (10_000, 10, 10)
"""With Python's own, collecting garbage takes a good part of starting, and of each move."""

HELP = """\
Usage: siegehall COMMAND [OPTIONS]

{commands}

`siegehall help COMMAND` explains one, and `siegehall --version` prints the version.
Django's commands work too, such as migrate, dumpdata and changepassword.
`siegehall help --commands` lists them all."""


def main() -> None:
    gc.set_threshold(*GC_THRESHOLDS)
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        _run_command()
    except KeyboardInterrupt:
        # No traceback. Python still exits by the signal, which stops a calling shell script too.
        sys.excepthook = lambda *_: None
        raise


def _run_command() -> None:
    match sys.argv[1:]:
        case [] | ["help" | "--help" | "-h"]:
            print(_help())
        case arguments if arguments == ["version"] or "--version" in arguments:
            print(version("siegehall"))
        case ["help", name] if name in WITHOUT_SITE:
            _run_without_site(name, ["--help"])
        case [name, *arguments] if name in WITHOUT_SITE:
            _run_without_site(name, arguments)
        case _:
            _run_with_site()


def _help() -> str:
    width = max(map(len, COMMANDS))
    lines = (f"  {name:{width}}  {summary}" for name, summary in COMMANDS.items())
    return HELP.format(commands="\n".join(lines))


def _run_with_site() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018  Django would go on, and fail later with a traceback.
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line(sys.argv)


def _run_without_site(name: str, arguments: list[str]) -> None:
    settings.configure()
    try:
        load_command_class("games", name).run_from_argv([sys.argv[0], name, *arguments])
    except BrokenPipeError:
        # A reader such as `head` has had enough. Python's own last flush must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
