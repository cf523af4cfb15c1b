"""The games that this site has, from `settings.GAMES`, and those of them that it offers now."""

from django.conf import settings
from django.utils.module_loading import import_string

from games.engine import Refused, Text
from games.engine.game import AnyGame
from games.engine.registry import game_from


def site_game(name: str) -> AnyGame:
    """Raises `Refused` for a game that the site does not have."""
    return game_from(settings.GAMES, name)


def site_games() -> list[AnyGame]:
    return [site_game(name) for name in settings.GAMES]


def offered_game(name: str) -> AnyGame:
    """A game for a new match. Raises `Refused` if the site does not offer it now."""
    game = site_game(name)
    if not _is_offered(game):
        raise Refused("not_offered", Text("This site does not offer %(game)s.", game=game.title))
    return game


def offered_games() -> list[AnyGame]:
    return [game for game in site_games() if _is_offered(game)]


def _is_offered(game: AnyGame) -> bool:
    return bool(import_string(settings.GAME_IS_OFFERED)(game.name))
