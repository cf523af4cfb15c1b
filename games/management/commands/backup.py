"""`siegehall backup`."""

import shutil
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import Error, connection


class Command(BaseCommand):
    help = "Copy a SQLite site, even while it runs, into a new folder that can serve as its data."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="it must not exist yet")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL. Back it up with pg_dump.")
        if not Path(settings.DATABASES["default"]["NAME"]).exists():
            raise CommandError(f"There is no site in {settings.DATA_DIR}. Set SIEGEHALL_DATA_DIR.")
        try:
            folder.mkdir(mode=0o700, parents=True)
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(folder / "siegehall.sqlite3")])
            if (key := settings.DATA_DIR / "secret_key").exists():
                shutil.copy(key, folder)
        except (OSError, Error) as error:
            raise CommandError(f"Cannot back up to {folder}: {error}") from None
        self.stdout.write(f"The site is copied to {folder}")
