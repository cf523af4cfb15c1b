from importlib import import_module

from django.apps import AppConfig


class CallsConfig(AppConfig):
    name = "lobby.calls"

    def ready(self) -> None:
        import_module("lobby.calls.rooms")
        import_module("lobby.calls.tournaments")
