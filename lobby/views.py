"""The lobby's pages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine import Json
from games.engine.bot import LEVELS
from games.engine.game import AnyGame
from games.engine.registry import all_games
from lobby.listing import public_lists, unfinished_matches
from lobby.models import Player


def _card(game: AnyGame) -> Json:
    """What a game's card and its create dialog show."""
    return {
        "name": game.name,
        "title": game.title,
        "tagline": game.tagline,
        "cover": static(f"art/{game.name}.svg"),
        "presets": [
            {
                "name": name,
                "title": preset.title,
                "description": preset.description,
                "options": game.configure(name).model_dump(mode="json"),
            }
            for name, preset in game.presets.items()
        ],
        "options_schema": game.options_model.model_json_schema(),
        "bots": [level for level in LEVELS if level != "random" and level in game.bots()],
        "realtime": game.realtime,
        "shared_screen": game.shared_screen,
        "has_setup": game.has_setup,
        "option_files": game.option_files,
    }


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    yours = unfinished_matches(request.user) if isinstance(request.user, Player) else []
    context = {
        "games": [_card(game) for game in all_games()],
        "lists": {**public_lists(), "yours": yours},
    }
    return render(request, "lobby/lobby.html", context)
