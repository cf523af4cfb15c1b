"""The leaderboards' page."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.site_games import site_games
from lobby.ratings.lookup import LEADERBOARD_LENGTH, leaders
from lobby.ratings.models import PROVISIONAL_MATCHES

TOP = 10


@require_safe
def leaderboard(request: HttpRequest, game: str | None = None) -> HttpResponse:
    """The top of every game, or the whole board of one."""
    if game is not None and game not in settings.GAMES:
        raise Http404
    count = LEADERBOARD_LENGTH if game else TOP
    context = {
        "boards": [(g, leaders(g.name, count)) for g in site_games() if game in (None, g.name)],
        "whole": game is not None,
        "top": TOP,
        "needed": PROVISIONAL_MATCHES,
    }
    return render(request, "ratings/leaderboard.html", context)
