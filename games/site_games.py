"""The games that this site offers, from `settings.GAMES`."""

from django.conf import settings

from games.engine.game import AnyGame
from games.engine.registry import game_from


def site_game(name: str) -> AnyGame:
    """Raises `Refused` for a game that the site does not offer."""
    return game_from(settings.GAMES, name)


def site_games() -> list[AnyGame]:
    return [site_game(name) for name in settings.GAMES]
