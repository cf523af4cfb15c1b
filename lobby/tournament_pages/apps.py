from importlib import import_module

from django.apps import AppConfig


class TournamentPagesConfig(AppConfig):
    name = "lobby.tournament_pages"

    def ready(self) -> None:
        import_module("lobby.tournament_pages.renames")
