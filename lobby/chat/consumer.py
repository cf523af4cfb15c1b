"""A match's socket that also carries its chat, once the client sends `listen`."""

from games.engine import Json, Refused, Text
from games.sockets.match_consumer import MatchConsumer
from lobby.chat import rooms
from lobby.club.site import current_site


class MatchChatConsumer(MatchConsumer):
    _listening = False
    _settings_told: tuple[bool, str] | None = None

    def received(self, message: Json) -> None:
        if message.get("type") != "listen":
            super().received(message)
            return
        if self.player_id is None:
            raise Refused("unauthorized", Text("Chat needs a guest or an account."))
        if not self._listening:
            self._listening = True
            self.listen(rooms.topic(self.match_id), self._pass_on)
        self._say_listening()

    def _say_listening(self) -> None:
        """On this a client reads the chat's history, and so learns whether it may write."""
        self._settings_told = _chat_settings()
        self.send_message({"type": "listening"})

    def site_changed(self) -> None:
        super().site_changed()
        if self._listening and _chat_settings() != self._settings_told:
            self._say_listening()

    def _pass_on(self, notice: Json) -> None:
        if self.player_id is not None and (frame := rooms.frame_for(notice, self.player_id)):
            self.send_message(frame)


def _chat_settings() -> tuple[bool, str]:
    site = current_site()
    return site.chat, site.access
