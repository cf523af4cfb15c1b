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

from games.web.servers import MESSAGE_BYTES


class Command(runserver.Command):  # type: ignore[misc]
    help = "Serve the site for development, and restart it when its code changes."

    def handle(self, *args: Any, **options: Any) -> None:
        for limit in ("websocket_max_message_size", "websocket_max_frame_size"):
            options[limit] = options[limit] or MESSAGE_BYTES
        super().handle(*args, **options)

    def get_application(self, options: dict[str, Any]) -> Any:
        """Without Django's static file handler, since the application has its own."""
        return get_default_application()


@receiver(autoreload_started)
def watch_static_files(sender: BaseReloader, **_: Any) -> None:
    """A restart gives changed static files a new address, so that the browser fetches them."""
    for folder in settings.STATICFILES_DIRS:
        sender.watch_dir(Path(folder), "**/*")
