"""`siegehall export FILE`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from lobby.history.export import played_matches, zip_of_records
from lobby.models import Player


class Command(BaseCommand):
    help = "Write the record of every match that is over to a zip, with a CSV index."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the zip to write; it must not exist yet")
        parser.add_argument("--player", metavar="NAME", help="only this account's matches")

    def handle(self, *args: Any, file: Path, player: str | None, **options: Any) -> None:
        accounts = None if player is None else list(Player.objects.named(player))
        if accounts == []:
            raise CommandError(f"No account is named {player}.")
        matches = played_matches(accounts)
        count = matches.count()
        try:
            with file.open("xb") as output:
                try:
                    output.writelines(zip_of_records(matches, viewer_id=None))
                except BaseException:
                    file.unlink()
                    raise
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}") from None
        self.stdout.write(f"Matches written to {file}: {count}")
