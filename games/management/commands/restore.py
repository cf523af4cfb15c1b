"""`siegehall restore`."""

import zlib
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.contrib.auth import get_user_model
from django.core.management import BaseCommand, CommandError, call_command
from django.core.serializers.base import DeserializationError
from django.db import Error

from games.cluster import startup
from games.models import Match


class Command(BaseCommand):
    help = "Fill an empty database from the output of dumpdata, as when moving to PostgreSQL."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="such as site.jsonl.gz")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not file.is_file():
            raise CommandError(f"There is no file {file}.")
        startup.migrate()
        if get_user_model().objects.exists() or Match.stored.exists():
            raise CommandError("This database already holds a site. Set DATABASE_URL to a new one.")
        # Migrating made content types, whose ids may differ from those that the dump refers to.
        call_command("flush", interactive=False, inhibit_post_migrate=True)
        try:
            call_command("loaddata", file.resolve())
        except (DeserializationError, EOFError, OSError, zlib.error, Error) as error:
            cause = error.__cause__ or error
            raise CommandError(f"Nothing was restored from {file}: {cause}") from None
