from importlib import import_module

from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "lobby.ratings"

    def ready(self) -> None:
        import_module("lobby.ratings.results")
