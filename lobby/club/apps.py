from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class ClubConfig(AppConfig):
    name = "lobby.club"
    verbose_name = gettext_lazy("Club")
