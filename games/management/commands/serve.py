"""`siegehall serve`."""

from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from config.serving import addresses, database


class Command(BaseCommand):
    help = "Migrate the database, then serve the whole site."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 opens the site to your network"
        )
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        with addresses.listen(host, port) as listener, database.claim_data_dir():
            port = listener.getsockname()[1]
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *addresses.allowed_hosts(host)]
            database.migrate()
            # Importing these installs Twisted's reactor and collects the static files.
            from config.asgi import application
            from config.serving.daphne import SiteServer

            SiteServer(application, listener, lambda: self._announce(host, port)).run()

    def _announce(self, host: str, port: int) -> None:
        own, *shared = (f"http://{name}:{port}/" for name in addresses.reachable_at(host))
        self.stdout.write(f"Siegehall is at {own} (Ctrl-C stops it)")
        for url in shared:
            self.stdout.write(f"Others on your network can join at {url}")
        self.stdout.flush()
