"""The whole site as one ASGI application: static files, pages and sockets."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.urls import path, re_path
from servestatic import ServeStaticASGI

from games.web import static_files
from games.web.request_checks import RequestChecks
from games.web.request_queue import RequestQueue


async def _no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


def _sockets() -> URLRouter:
    # Consumers import models, which exist only once Django is set up.
    from lobby.chat.socket import ChattingConsumer
    from lobby.sockets import AuthMiddleware, LobbyConsumer

    routes: list[tuple[Any, str, Any]] = [
        (path, "ws/v1/matches/<str:match_id>", AuthMiddleware(ChattingConsumer.as_asgi())),
        (path, "ws/v1/lobby", AuthMiddleware(LobbyConsumer.as_asgi())),
        (re_path, "", _no_such_socket),
    ]
    return URLRouter([route(pattern, consumer) for route, pattern, consumer in routes])


def _pages() -> ServeStaticASGI:
    django_application = get_asgi_application()
    static_files.collect()
    return ServeStaticASGI(
        RequestQueue(django_application),
        root=settings.DATA_DIR / "static",
        prefix="/static/",
        immutable_file_test=lambda _path, _url: True,
    )


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
application = RequestChecks(ProtocolTypeRouter({"http": _pages(), "websocket": _sockets()}))
