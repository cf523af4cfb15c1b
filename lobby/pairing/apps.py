from importlib import import_module

from django.apps import AppConfig


class PairingConfig(AppConfig):
    name = "lobby.pairing"

    def ready(self) -> None:
        import_module("lobby.pairing.notices")
