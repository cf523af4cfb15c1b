from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class ChatConfig(AppConfig):
    name = "lobby.chat"
    verbose_name = gettext_lazy("Chat")

    def ready(self) -> None:
        import_module("lobby.chat.blocks")
