"""The lobby's pages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.catalogue import describe
from games.engine.registry import all_games
from lobby.listing import public_lists, unfinished_matches
from lobby.models import Player


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    yours = unfinished_matches(request.user) if isinstance(request.user, Player) else []
    context = {
        "games": [
            {**describe(game), "cover": static(f"art/{game.name}.svg")} for game in all_games()
        ],
        "lists": {**public_lists(), "yours": yours},
    }
    return render(request, "lobby/lobby.html", context)
