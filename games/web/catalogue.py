"""What a program, or the lobby's form, needs to know about a game."""

from functools import cache
from typing import cast

from games.engine import Json
from games.engine.bot import LEVELS
from games.engine.game import AnyGame
from games.translation import localize_all


def describe(game: AnyGame) -> Json:
    """In the active language."""
    return cast(Json, localize_all(_untranslated(game)))


@cache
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
