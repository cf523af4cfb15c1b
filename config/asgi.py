"""The whole site as one ASGI application: static files, pages and sockets."""

import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()  # This sets Django up, which the imports below need.

from games.web.node_middleware import NodeMiddleware
from games.web.request_checks import RequestChecks
from games.web.request_queue import RequestQueue
from games.web.static_files import with_static_files
from lobby.routing import websocket_urlpatterns
from lobby.socket_auth import SocketAuthMiddleware

application = NodeMiddleware(
    RequestChecks(
        ProtocolTypeRouter(
            {
                "http": with_static_files(RequestQueue(pages)),
                "websocket": SocketAuthMiddleware(URLRouter(websocket_urlpatterns)),
            }
        )
    )
)
