"""The whole site as one ASGI application: static files, pages and sockets."""

import os

import django
from channels.routing import ProtocolTypeRouter, URLRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)  # The imports below need it.

from games.web.node_middleware import NodeMiddleware
from games.web.page_handler import PageHandler
from games.web.request_checks import RequestChecks
from games.web.request_queue import RequestQueue
from games.web.static_files import with_static_files
from lobby.routing import websocket_urlpatterns
from lobby.socket_auth import SocketAuthMiddleware

application = NodeMiddleware(
    RequestChecks(
        ProtocolTypeRouter(
            {
                "http": with_static_files(RequestQueue(PageHandler())),
                "websocket": SocketAuthMiddleware(URLRouter(websocket_urlpatterns)),
            }
        )
    )
)
