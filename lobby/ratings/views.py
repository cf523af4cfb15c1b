"""The leaderboards' page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.site_games import site_games
from lobby.ratings.lookup import LEADERBOARD_LENGTH, ladders_of, leaders
from lobby.ratings.models import PROVISIONAL_MATCHES

TOP = 10


@require_safe
def leaderboard(request: HttpRequest, game: str | None = None) -> HttpResponse:
    """The top of every game and variant, or the whole board of one."""
    ladders = [ladder for each in site_games() for ladder in ladders_of(each)]
    if game is not None:
        asked = (game, request.GET.get("variant", ""))
        ladders = [ladder for ladder in ladders if (ladder.game.name, ladder.variant) == asked]
        if not ladders:
            raise Http404
    count = LEADERBOARD_LENGTH if game else TOP
    context = {
        "boards": [(ladder, leaders(ladder, count)) for ladder in ladders],
        "whole": game is not None,
        "top": TOP,
        "needed": PROVISIONAL_MATCHES,
    }
    return render(request, "ratings/leaderboard.html", context)
