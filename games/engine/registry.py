"""The games that are installed. A site offers those in its `settings.GAMES`: by default, all."""

import logging
import os
from collections.abc import Mapping
from functools import cache
from pkgutil import resolve_name

from games.engine.game import AnyGame, Game
from games.engine.packages import GAME_NAME, announced_games
from games.engine.text import Text
from games.engine.values import Refused

logger = logging.getLogger(__name__)

BUILT_IN = {
    "stratego": "games.stratego.game:Stratego",
    "cathedral": "games.cathedral.game:Cathedral",
    "xbattle": "games.xbattle.game:XBattle",
    "rampart": "games.rampart.game:Rampart",
}
GAMES: dict[str, str] = BUILT_IN | announced_games(BUILT_IN)
"""Each game's name and class, in the lobby's order."""

# Games that are not installed as packages: "name=module:Class name=module:Class".
for _entry in os.environ.get("SIEGEHALL_EXTRA_GAMES", "").split():
    _name, _, GAMES[_name] = _entry.partition("=")


@cache
def _instance(path: str) -> AnyGame:
    game: AnyGame = resolve_name(path)()
    return game


def game_from(games: Mapping[str, str], name: str) -> AnyGame:
    """Look `name` up in a table like `GAMES`, or raise `Refused`."""
    if name not in games:
        raise Refused("unknown_game", Text("The games are %(names)s.", names=", ".join(games)))
    return _instance(games[name])


def get_game(name: str) -> AnyGame:
    if name in GAMES and (why := _why_unusable(name, GAMES[name])):
        raise Refused(
            "unknown_game", Text("%(game)s cannot be loaded. %(why)s", game=name, why=why)
        )
    return game_from(GAMES, name)


def all_games() -> list[AnyGame]:
    return [get_game(name) for name in usable_games()]


def usable_games() -> dict[str, str]:
    """`GAMES` without those that cannot be loaded, for each of which a warning is logged once.

    It imports the games from outside, which import this module. So this module cannot call it.
    """
    return {name: path for name, path in GAMES.items() if not _why_unusable(name, path)}


@cache
def _why_unusable(name: str, path: str) -> str | None:
    if path in BUILT_IN.values():
        return None
    try:
        _check_game(name, _instance(path))
    except Exception as error:
        why = f"{type(error).__name__}: {error}"
        logger.warning("The game %s (%s) is left out. %s", name, path, why)
        return why
    return None


def _check_game(name: str, game: object) -> None:
    """Tries what the lobby asks of every game, so that one game's fault cannot take it down."""
    if not isinstance(game, Game):
        raise TypeError("It is not a subclass of Game.")
    if not GAME_NAME.fullmatch(name):
        raise ValueError(f"A game's name must match {GAME_NAME.pattern}.")
    if game.name != name:
        raise ValueError(f"Its class has the name {game.name!r}.")
    if not (game.title and game.tagline and game.presets):
        raise ValueError("It needs a title, a tagline and a preset.")
    for preset in game.presets:
        game.seat_names(game.configure(preset))
    game.options_model.model_json_schema()
    game.actions.json_schema()
    game.bots()
    game.lessons()
