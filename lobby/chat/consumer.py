"""Sockets that also carry a chat, once the client sends `listen`."""

from games.engine import Json, Refused, Text
from games.sockets.consumer import JsonConsumer
from games.sockets.match_consumer import MatchConsumer
from lobby.chat import rooms
from lobby.chat.chats import match_topic
from lobby.club.site import current_site


class ChatListener(JsonConsumer):
    """A mixin. List it before the consumer that handles the other messages."""

    _listening = False
    _settings_told: tuple[bool, str] | None = None

    def chat_topic(self) -> str:
        raise NotImplementedError

    def received(self, message: Json) -> None:
        if message.get("type") != "listen":
            super().received(message)
            return
        if self.player_id is None:
            raise Refused("unauthorized", Text("Chat needs a guest or an account."))
        if not self._listening:
            self._listening = True
            self.listen(self.chat_topic(), self._pass_on)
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


class MatchChatConsumer(ChatListener, MatchConsumer):
    def chat_topic(self) -> str:
        return match_topic(self.match_id)


def _chat_settings() -> tuple[bool, str]:
    site = current_site()
    return site.chat, site.access
