"""The socket that keeps the lobby live."""

from typing import Annotated, Literal, cast
from urllib.parse import parse_qs

from pydantic import Field, TypeAdapter

from games.engine import Json
from games.engine.common import StrictModel
from games.sockets import messages
from games.sockets.consumer import JsonConsumer
from games.sockets.messages import PingMessage
from games.storage.threads import BACKGROUND
from lobby.boards import MOST_BOARDS, Boards
from lobby.feed import Feed
from lobby.pairing import presence
from lobby.pairing.models import Presence


class WatchMessage(StrictModel):
    type: Literal["watch"]
    ids: list[str] = Field(max_length=MOST_BOARDS)


LOBBY_MESSAGES: TypeAdapter[PingMessage | WatchMessage] = TypeAdapter(
    Annotated[PingMessage | WatchMessage, Field(discriminator="type")]
)


class LobbyConsumer(JsonConsumer):
    """Sends the lists whenever they change, and the small boards that are asked for."""

    def __init__(self, feed: Feed, boards: Boards) -> None:
        super().__init__()
        self._feed = feed
        self._boards = boards

    @property
    def language(self) -> str:
        return self._language

    async def opened(self) -> None:
        query = parse_qs(cast(Json, self.scope).get("query_string", b"").decode("latin-1"))
        self.wants_patches = query.get("patches") == ["true"]
        if self.player_id is not None:
            here = Presence(player_id=self.player_id, server=self.node.name)
            BACKGROUND.start(presence.arrive, here)
            self.on_close(lambda: BACKGROUND.start(presence.depart, here))
        self._feed.add(self)
        self.on_close(lambda: self._feed.remove(self))
        self.on_close(lambda: self._boards.subscribe(self.outbox, ()))

    def received(self, message: Json) -> None:
        request = messages.validate(LOBBY_MESSAGES, message)
        if isinstance(request, WatchMessage):
            self.charge(len(request.ids))
            self._boards.subscribe(self.outbox, self._feed.live_ids().intersection(request.ids))
        else:
            self.answer_ping(request)
