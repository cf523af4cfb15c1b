from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class ClubConfig(AppConfig):
    name = "lobby.club"
    verbose_name = gettext_lazy("Club")

    def ready(self) -> None:
        import_module("lobby.club.access")
        import_module("lobby.club.invitations")
