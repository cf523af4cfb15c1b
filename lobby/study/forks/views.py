"""The page on which a position is edited."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.site_games import offered_games


@require_safe
@never_cache
def editor(request: HttpRequest, name: str) -> HttpResponse:
    """The position is in the address's fragment, which only the page reads."""
    game = next((game for game in offered_games() if game.name == name), None)
    if game is None or not game.has_editor:
        raise Http404
    context = {"game": game, "sides": game.seat_names(game.configure())}
    return render(request, "forks/editor.html", context)
