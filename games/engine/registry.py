"""The games that are installed. A site offers those in its `settings.GAMES`: by default, all."""

import os
from collections.abc import Mapping
from functools import cache
from pkgutil import resolve_name

from games.engine.game import AnyGame
from games.engine.text import Text
from games.engine.values import Refused

GAMES: dict[str, str] = {
    "stratego": "games.stratego.game:Stratego",
    "cathedral": "games.cathedral.game:Cathedral",
    "xbattle": "games.xbattle.game:XBattle",
    "rampart": "games.rampart.game:Rampart",
}
"""Each game's name and class, in the lobby's order."""

# Games from outside the project, and those of the tests: "name=module:Class name=module:Class".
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
    return game_from(GAMES, name)


def all_games() -> list[AnyGame]:
    return [get_game(name) for name in GAMES]
