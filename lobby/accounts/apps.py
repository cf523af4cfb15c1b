from importlib import import_module

from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "lobby.accounts"

    def ready(self) -> None:
        import_module("lobby.accounts.tidying")
