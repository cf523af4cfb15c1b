from importlib import import_module

from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "lobby.rooms"

    def ready(self) -> None:
        import_module("lobby.rooms.membership")
        import_module("lobby.rooms.playing")
