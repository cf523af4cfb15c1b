"""`siegehall create_admin`."""

from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from games.cluster.startup import migrate
from games.engine import Refused
from lobby.accounts.name_conflicts import clear_name_for
from lobby.models import Player


class Command(createsuperuser.Command):
    help = "Prepare the database if it is new, and make an account that may do everything."
    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        super().handle(*args, **{**options, "email": options["email"] or ""})
        clear_name_for(Player.objects.filter(is_superuser=True).latest("pk"))

    def _validate_username(self, username: str, *args: Any) -> str | None:
        """An admin may have a name that is reserved for staff, but not one like an account's."""
        try:
            Player.objects.check_not_taken(username)
        except Refused as why:
            return f"Error: {why.message}"
        return super()._validate_username(username, *args)  # type: ignore[misc, no-any-return]
