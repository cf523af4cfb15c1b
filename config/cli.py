"""The `siegehall` command."""

import os
import sys

from django.conf import settings
from django.core.management import execute_from_command_line, load_command_class

WITHOUT_SITE = ("arena", "replay", "ucc", "ucc_seat")
"""Commands that need no database. They skip the site's settings, and so its data folder."""


def main() -> None:
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    if len(sys.argv) > 1 and sys.argv[1] in WITHOUT_SITE:
        settings.configure()
        try:
            load_command_class("games", sys.argv[1]).run_from_argv(sys.argv)
        except BrokenPipeError:
            # A reader such as `head` has had enough. Python's own last flush must not fail too.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)
    else:
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
        execute_from_command_line(sys.argv)
