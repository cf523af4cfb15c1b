"""The games that this site offers."""

import os
from functools import cache
from pkgutil import resolve_name

from games.engine.game import AnyGame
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


def get_game(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refused("unknown_game", f"The games are {', '.join(GAMES)}.")
    return _instance(GAMES[name])


def all_games() -> list[AnyGame]:
    return [get_game(name) for name in GAMES]
