"""The socket on which a lesson is played. It speaks a match's protocol, but has no match."""

import asyncio
import logging
from collections.abc import Callable
from typing import Annotated, Any, Literal, assert_never, cast

from django.utils import translation
from pydantic import Field, TypeAdapter

from games.engine import Json, Refused, Text
from games.engine.common import StrictModel
from games.engine.game import AnyGame
from games.engine.lesson import Lesson
from games.hosting.clock import Clock, LoopClock
from games.hosting.deliveries import Close
from games.site_games import offered_game
from games.sockets import messages
from games.sockets.consumer import JsonConsumer
from games.sockets.match_consumer import SNAPSHOT_COST
from games.sockets.messages import ActMessage, MatchMessage, PingMessage, SignalMessage, SyncMessage
from games.storage.threads import BACKGROUND
from games.translation import localize_all
from lobby.learn import progress
from lobby.learn.session import Learner, LessonSession

logger = logging.getLogger(__name__)

RESTART_COST = 20
IDLE = Refused("idle", Text("The lesson was left alone for a long time."))


class ControlMessage(StrictModel):
    """Let a real-time lesson run, or begin a new try."""

    type: Literal["start", "restart"]


LESSON_MESSAGES: TypeAdapter[MatchMessage | ControlMessage] = TypeAdapter(
    Annotated[MatchMessage | ControlMessage, Field(discriminator="type")]
)


class LessonConsumer(JsonConsumer, Learner):
    """Each action carries its try's id as `attempt`, so that a late one cannot land in the next."""

    _counted_in: str | None = None
    """The address whose open lessons include this one."""

    def __init__(self, make_clock: Callable[[], Clock] = LoopClock) -> None:
        super().__init__()
        self._clock = make_clock()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            if self._counted_in:
                await self.node.socket_counts.change(self._counted_in, -1)

    async def opened(self) -> None:
        try:
            self._game, self._lesson = _find(**cast(Json, self.scope)["url_route"]["kwargs"])
        except Refused as why:
            self.dismiss(Close.NOT_FOUND, why)
            return
        self._counted_in, most = f"lessons.{self.address_hash}", self.limits.lessons_per_address
        if await self.node.socket_counts.change(self._counted_in, +1) > most:
            too_many = Text("One address may have %(most)s lessons open. Close some.", most=most)
            self.dismiss(Close.OVER_LIMIT, Refused("too_many_lessons", too_many))
            return
        self._session = LessonSession(self._game, self._lesson, self._clock, self)
        self.on_close(self._session.stop)
        self._played_at = self._clock.now()
        self._close_if_idle()
        self.on_close(lambda: self._idle_timer.cancel())
        self._session.restart()

    def _close_if_idle(self) -> None:
        due = self._played_at + round(self.limits.lesson_idle_seconds * 1000)
        if self._clock.now() >= due:
            self.dismiss(Close.OVER_LIMIT, IDLE)
        else:
            self._idle_timer = self._clock.call_at(due, self._close_if_idle)

    # From the client

    def received(self, message: Json) -> None:
        match request := messages.validate(LESSON_MESSAGES, message):
            case ActMessage():
                self._played_at = self._clock.now()
                action = dict(request.action)
                self._session.act(action.pop("attempt", None), action)
                self.send_message({"type": "ok", "id": request.id})
            case ControlMessage():
                self._played_at = self._clock.now()
                if request.type == "start":
                    self._session.start()
                else:
                    self.charge(RESTART_COST)
                    self._session.restart()
            case PingMessage():
                self.answer_ping(request)
            case SyncMessage():
                self.charge(SNAPSHOT_COST)
                self._session.send_snapshot()
            case SignalMessage():
                pass  # Nobody else is there to see a cursor.
            case _:
                assert_never(request)

    # From the session

    def send_frame(self, frame: Json) -> None:
        if "match" in frame:
            with translation.override(self._language):
                frame = {**frame, "match": localize_all(frame["match"])}
        self.outbox.put(messages.encode(frame), frame["seq"])

    def record_pass(self, then: Callable[[bool], None]) -> None:
        """The write goes ahead even if the socket closes meanwhile."""
        if self.player_id is None:
            then(False)
            return

        def written(write: asyncio.Future[None]) -> None:
            if error := write.exception():
                logger.error("A passed lesson could not be stored", exc_info=error)
            then(error is None)

        names = (self._game.name, self._lesson.name)
        BACKGROUND.run(progress.record_pass, self.player_id, *names).add_done_callback(written)


def _find(game: str, name: str) -> tuple[AnyGame, Lesson[Any]]:
    rules = offered_game(game)
    for lesson in rules.lessons():
        if lesson.name == name:
            return rules, lesson
    raise Refused("not_found", Text("There is no such lesson."))
