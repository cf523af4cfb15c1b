"""The site's WebSocket routes. `config.asgi` puts `SocketAuthMiddleware` before them all."""

from typing import Any

from django.urls import path, re_path

from lobby.boards import Boards
from lobby.calls.consumer import CallsConsumer
from lobby.chat.consumer import MatchChatConsumer
from lobby.consumer import LobbyConsumer
from lobby.feed import Feed
from lobby.learn.consumer import LessonConsumer
from lobby.page_feed import PageFeeds
from lobby.rooms.consumer import RoomConsumer, RoomFeed
from lobby.study.boards.consumer import BoardConsumer
from lobby.tournament_pages.consumer import TournamentConsumer
from lobby.tournament_pages.feed import TournamentFeed


async def refuse_handshake(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


boards = Boards()

# Typed as Any because Django's stubs expect a view where Channels takes an ASGI application.
match_socket: Any = MatchChatConsumer.as_asgi()
lobby_socket: Any = LobbyConsumer.as_asgi(feed=Feed(), boards=boards)
tournament_socket: Any = TournamentConsumer.as_asgi(feeds=PageFeeds(TournamentFeed), boards=boards)
calls_socket: Any = CallsConsumer.as_asgi()
room_socket: Any = RoomConsumer.as_asgi(feeds=PageFeeds(RoomFeed))
lesson_socket: Any = LessonConsumer.as_asgi()
board_socket: Any = BoardConsumer.as_asgi()
no_such_socket: Any = refuse_handshake

websocket_urlpatterns: list[Any] = [
    path("ws/v1/matches/<str:match_id>", match_socket),
    path("ws/v1/matches/<str:match_id>/analysis", board_socket),
    path("ws/v1/lobby", lobby_socket),
    path("ws/v1/lessons/<slug:game>/<slug:name>", lesson_socket),
    path("ws/v1/calls", calls_socket),
    path("ws/v1/tournaments/<slug:tournament_id>", tournament_socket),
    path("ws/v1/rooms/<slug:room_id>", room_socket),
    re_path("", no_such_socket),
]
