"""`siegehall serve`."""

import gc
import os
from argparse import ArgumentParser
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from channels.routing import get_default_application
from django.conf import settings
from django.core.management import BaseCommand, CommandError

from games.cluster.startup import explaining_data_dir_errors, permission_to_serve
from games.web.servers import listening, open_files

SERVERS = ("daphne", "uvicorn")
FAST_PACKAGES = ("uvicorn", "httptools")


class Command(BaseCommand):
    help = "Migrate the database, then serve the whole site."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 opens the site to your network"
        )
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
        parser.add_argument(
            "--server",
            choices=SERVERS,
            default=os.environ.get("SIEGEHALL_SERVER") or SERVERS[0],
            help="uvicorn is faster, and comes with siegehall[fast]",
        )

    def handle(self, *args: Any, host: str, port: int, server: str, **options: Any) -> None:
        if server not in SERVERS:
            raise CommandError(f"The servers are {' and '.join(SERVERS)}, not {server}.")
        for package in FAST_PACKAGES if server == "uvicorn" else ():
            if find_spec(package) is None:
                raise CommandError(f"{package} is not installed. Install siegehall[fast].")
        with (
            listening.listen(host, port) as listener,
            explaining_data_dir_errors(),
            permission_to_serve(migrating=True),
        ):
            open_files.raise_limit()
            port = listener.getsockname()[1]
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *listening.allowed_hosts(host)]
            serve = import_module(f"games.web.servers.{server}").serve
            application = get_default_application()  # This collects the static files.
            import_module(settings.ROOT_URLCONF)  # Django would leave it to the first request.
            gc.freeze()  # What is loaded by now lives for ever, and need not slow each collection.
            serve(application, listener, lambda: self._announce(host, port))

    def _announce(self, host: str, port: int) -> None:
        own, *shared = (f"http://{name}:{port}/" for name in listening.reachable_at(host))
        self.stdout.write(f"Siegehall is at {own} (Ctrl-C stops it)")
        for url in shared:
            self.stdout.write(f"Others on your network can join at {url}")
        self.stdout.flush()
