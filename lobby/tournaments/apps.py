from importlib import import_module

from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "lobby.tournaments"

    def ready(self) -> None:
        import_module("lobby.tournaments.pairings")
        import_module("lobby.tournaments.entries")
