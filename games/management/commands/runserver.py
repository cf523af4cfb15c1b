"""`siegehall runserver`: Daphne's development server, which serves sockets as well as pages.

Daphne's own comes with `daphne` in `INSTALLED_APPS`, which would load Twisted into every command
and worker process.
"""

from pathlib import Path
from typing import Any

from channels.routing import get_default_application
from daphne.management.commands import runserver
from django.conf import settings
from django.dispatch import receiver
from django.utils.autoreload import BaseReloader, autoreload_started


class Command(runserver.Command):  # type: ignore[misc]
    help = "Serve the site for development, and restart it when its code changes."

    def get_application(self, options: dict[str, Any]) -> Any:
        """Without Django's static file handler, since the application has its own."""
        return get_default_application()


@receiver(autoreload_started)
def watch_static_files(sender: BaseReloader, **_: Any) -> None:
    """A restart gives changed static files a new address, so that the browser fetches them."""
    for folder in settings.STATICFILES_DIRS:
        sender.watch_dir(Path(folder), "**/*")
