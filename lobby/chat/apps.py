from importlib import import_module

from django.apps import AppConfig


class ChatConfig(AppConfig):
    name = "lobby.chat"

    def ready(self) -> None:
        import_module("lobby.chat.blocks")
