"""The socket that carries a person's calls."""

from asyncio import Future

from django.utils import translation
from pydantic import TypeAdapter

from games.engine import Json
from games.sockets import messages
from games.sockets.consumer import JsonConsumer
from games.storage.threads import BACKGROUND
from games.translation import localize_all
from lobby.calls.reading import calls_for
from lobby.calls.topic import topic_of

PINGS = TypeAdapter(messages.PingMessage)


class CallsConsumer(JsonConsumer):
    """Sends the caller's calls on connecting, and whenever such a match begins or ends."""

    async def opened(self) -> None:
        if self.player_id is not None:
            self.listen(topic_of(self.player_id), lambda _: self._read_calls())
        self._read_calls()

    def received(self, message: Json) -> None:
        self.answer_ping(messages.validate(PINGS, message))

    def _read_calls(self) -> None:
        """There is one background thread, so the answers come in order."""
        BACKGROUND.run(calls_for, self.player_id or 0).add_done_callback(self._send_calls)

    def _send_calls(self, reading: Future[list[Json]]) -> None:
        try:
            with translation.override(self._language):
                self.send_message({"type": "snapshot", "calls": localize_all(reading.result())})
        except Exception:
            self._fail()
