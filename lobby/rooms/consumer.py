"""The socket that keeps a room's pages live."""

from typing import Annotated, Literal, cast

from pydantic import Field, TypeAdapter

from games.engine import Json, Refused
from games.engine.common import StrictModel
from games.rate_limit import TokenBucket
from games.sockets import messages
from games.sockets.consumer import JsonConsumer
from games.sockets.messages import PingMessage
from games.storage.threads import BACKGROUND, DatabaseThreads
from lobby.chat.chats import PartyChat
from lobby.chat.consumer import ChatListener
from lobby.page_feed import PageFeed, PageFeeds
from lobby.rooms import facts
from lobby.rooms.changes import NO_SUCH_ROOM, ROOMS, find
from lobby.rooms.facts import Reading
from lobby.rooms.membership import mark_here

HERE_PER_SECOND = 0.1
"""More reports than this from one socket are dropped, since each is a write."""


class HereMessage(StrictModel):
    """The sender is at a page that follows the room to its matches. A television does not."""

    type: Literal["here"]


ROOM_MESSAGES: TypeAdapter[PingMessage | HereMessage] = TypeAdapter(
    Annotated[PingMessage | HereMessage, Field(discriminator="type")]
)


class RoomFeed(PageFeed[Reading]):
    subject = "room"
    topic = ROOMS
    threads = DatabaseThreads("rooms", 1)
    interval_seconds = 0.1
    not_found = Refused("not_found", NO_SUCH_ROOM)

    def read(self, last: Reading | None) -> Reading | None:
        """All is read each time, since names, results and absences change without the room."""
        try:
            reading = facts.read(find(self.id))
        except Refused:
            return None
        return last if reading == last else reading

    def own_part(self, reading: Reading, player_id: int | None) -> Json:
        return {"member": reading.members.get(player_id)}


class _Facts(JsonConsumer):
    def __init__(self, feeds: PageFeeds[RoomFeed]) -> None:
        super().__init__()
        self._feeds = feeds
        self._here_rate = TokenBucket(HERE_PER_SECOND, 1)

    @property
    def language(self) -> str:
        return self._language

    async def opened(self) -> None:
        room_id = cast(Json, self.scope)["url_route"]["kwargs"]["room_id"]
        self.feed = self._feeds.add(room_id, self)
        self.on_close(lambda: self.feed.viewers.discard(self))

    def received(self, message: Json) -> None:
        request = messages.validate(ROOM_MESSAGES, message)
        if isinstance(request, PingMessage):
            self.answer_ping(request)
        elif self.player_id is not None and self._here_rate.take():
            BACKGROUND.start(mark_here, self.feed.id, self.player_id)


class RoomConsumer(ChatListener, _Facts):
    """Sends the room and its changes to anyone with its link, and its chat to those in it."""

    def chat_topic(self) -> str:
        return PartyChat(self.feed.id).topic
