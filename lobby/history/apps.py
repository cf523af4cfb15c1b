from importlib import import_module

from django.apps import AppConfig


class HistoryConfig(AppConfig):
    name = "lobby.history"

    def ready(self) -> None:
        import_module("lobby.history.uploads")
