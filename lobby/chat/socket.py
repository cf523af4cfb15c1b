"""A match's socket that also carries its chat, to whoever asks."""

from games.engine import Json, Refused
from games.sockets import messages
from games.sockets.match_consumer import MatchConsumer
from lobby.chat import rooms


class ChattingConsumer(MatchConsumer):
    _listening = False

    def received(self, message: Json) -> None:
        if message.get("type") != "listen":
            super().received(message)
            return
        if self.player_id is None:
            raise Refused("unauthorized", "Chat needs a guest or an account.")
        if not self._listening:
            self._listening = True
            scope: Json = dict(self.scope)
            self.listen(rooms.topic(scope["url_route"]["kwargs"]["match_id"]), self._pass_on)
        self.outbox.put(messages.encode({"type": "listening"}))

    def _pass_on(self, notice: Json) -> None:
        if self.player_id is not None and (frame := rooms.frame_for(notice, self.player_id)):
            self.outbox.put(messages.encode(frame))
