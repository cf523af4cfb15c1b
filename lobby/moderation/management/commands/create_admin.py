"""`siegehall create_admin`."""

from typing import Any

from django.conf import settings
from django.contrib.auth.management.commands import createsuperuser

from games.cluster.startup import migrate


class Command(createsuperuser.Command):
    help = "Prepare the database if it is new, and make an account that may do everything."
    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        migrate()
        super().handle(*args, **{**options, "email": options["email"] or ""})
