"""The socket that keeps a tournament's page live."""

from typing import cast

from games.engine import Json
from games.sockets import messages
from games.sockets.consumer import JsonConsumer
from lobby.boards import Boards
from lobby.chat.chats import TournamentChat
from lobby.chat.consumer import ChatListener
from lobby.consumer import LOBBY_MESSAGES, WatchMessage
from lobby.page_feed import PageFeeds
from lobby.tournament_pages.feed import TournamentFeed


class _FactsAndBoards(JsonConsumer):
    def __init__(self, feeds: PageFeeds[TournamentFeed], boards: Boards) -> None:
        super().__init__()
        self._feeds = feeds
        self._boards = boards

    @property
    def language(self) -> str:
        return self._language

    async def opened(self) -> None:
        tournament_id = cast(Json, self.scope)["url_route"]["kwargs"]["tournament_id"]
        self.feed = self._feeds.add(tournament_id, self)
        self.on_close(lambda: self.feed.viewers.discard(self))
        self.on_close(lambda: self._boards.subscribe(self.outbox, ()))

    def received(self, message: Json) -> None:
        request = messages.validate(LOBBY_MESSAGES, message)
        if isinstance(request, WatchMessage):
            self.charge(len(request.ids))
            live = self.feed.reading.live_ids() if self.feed.reading else set()
            self._boards.subscribe(self.outbox, live.intersection(request.ids))
        else:
            self.answer_ping(request)


class TournamentConsumer(ChatListener, _FactsAndBoards):
    """Sends the tournament and its changes, the small boards that are asked for, and its chat."""

    def chat_topic(self) -> str:
        return TournamentChat(self.feed.id).topic
