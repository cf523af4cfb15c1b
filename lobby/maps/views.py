"""The page of a player's maps, and the editor."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.engine import Json, Refused
from games.engine.game import AnyGame
from games.site_games import offered_games
from lobby.maps import saving
from lobby.maps.api import whole
from lobby.views import game_card


def _game_with_maps(name: str | None = None) -> AnyGame:
    """With no name, the first."""
    for game in offered_games():
        if game.map_rules() and name in (None, game.name):
            return game
    raise Http404


@require_safe
@never_cache
@ensure_csrf_cookie
def own_maps(request: HttpRequest) -> HttpResponse:
    game = _game_with_maps()
    maps = saving.visible().filter(owner=request.user.pk, game=game.name).defer("map")
    return render(request, "maps/maps.html", {"game": game_card(game), "maps": maps})


@require_safe
@never_cache
def new_map(request: HttpRequest, name: str) -> HttpResponse:
    return _editor(request, _game_with_maps(name), None)


@require_safe
@never_cache
def saved_map(request: HttpRequest, map_id: str) -> HttpResponse:
    try:
        saved = saving.find(map_id)
    except Refused:
        raise Http404 from None
    return _editor(request, _game_with_maps(saved.game), whole(request, saved))


def _editor(request: HttpRequest, game: AnyGame, saved: Json | None) -> HttpResponse:
    return render(request, f"maps/{game.name}.html", {"game": game_card(game), "saved": saved})
