"""A match's socket that also carries its chat, once the client sends `listen`."""

from games.engine import Json, Refused, Text
from games.sockets.match_consumer import MatchConsumer
from lobby.chat import rooms


class MatchChatConsumer(MatchConsumer):
    _listening = False

    def received(self, message: Json) -> None:
        if message.get("type") != "listen":
            super().received(message)
            return
        if self.player_id is None:
            raise Refused("unauthorized", Text("Chat needs a guest or an account."))
        if not self._listening:
            self._listening = True
            self.listen(rooms.topic(self.match_id), self._pass_on)
        self.send_message({"type": "listening"})

    def _pass_on(self, notice: Json) -> None:
        if self.player_id is not None and (frame := rooms.frame_for(notice, self.player_id)):
            self.send_message(frame)
