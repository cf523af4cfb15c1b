"""What a program, or the lobby's form, needs to know about a game."""

import gzip
from functools import cache, lru_cache
from typing import cast

from django.utils.translation import get_language

from games.engine import Json
from games.engine.bot import LEVELS
from games.engine.game import AnyGame
from games.translation import localize_all
from games.web.match_schemas import Games


def describe(game: AnyGame) -> Json:
    """In the active language. The result is shared between callers, who must not change it."""
    return _described(game, get_language())


@lru_cache(maxsize=16)
def encoded(games: tuple[AnyGame, ...], language: str) -> tuple[bytes, bytes]:
    """The API's list of these games in the active `language`: as JSON, and that gzipped."""
    plain = Games.model_validate({"games": list(map(describe, games))}).model_dump_json().encode()
    return plain, gzip.compress(plain)


@cache
def _described(game: AnyGame, language: str) -> Json:
    return cast(Json, localize_all(_untranslated(game)))


def _untranslated(game: AnyGame) -> Json:
    presets = {name: (preset, game.configure(name)) for name, preset in game.presets.items()}
    return {
        "name": game.name,
        "title": game.title,
        "tagline": game.tagline,
        "presets": [
            {
                "name": name,
                "title": preset.title,
                "description": preset.description,
                "options": options.model_dump(mode="json"),
                "sides": game.seat_names(options),
            }
            for name, (preset, options) in presets.items()
        ],
        "options_schema": game.options_model.model_json_schema(),
        "action_schema": game.actions.json_schema(),
        "bots": [level for level in LEVELS if level in game.bots() and level != "random"],
        "realtime": game.realtime,
        "shared_screen": game.shared_screen,
        "hand_over": game.hand_over,
        "has_setup": game.has_setup,
        "option_files": list(game.option_files),
        "has_maps": game.map_rules() is not None,
    }
