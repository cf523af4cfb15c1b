"""Leaderboards and profiles."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.site_games import site_game, site_games
from lobby.history.search import Search
from lobby.models import Player
from lobby.ratings.chart import chart_of
from lobby.ratings.lookup import BOARD_LENGTH, leaders
from lobby.ratings.models import PROVISIONAL_MATCHES

TOP = 10
RECENT_MATCHES = 10


@require_safe
def leaderboard(request: HttpRequest, game: str | None = None) -> HttpResponse:
    """The top of every game, or the whole board of one."""
    if game is not None and game not in settings.GAMES:
        raise Http404
    count = BOARD_LENGTH if game else TOP
    context = {
        "boards": [(g, leaders(g.name, count)) for g in site_games() if game in (None, g.name)],
        "whole": game is not None,
        "top": TOP,
        "needed": PROVISIONAL_MATCHES,
    }
    return render(request, "ratings/leaderboard.html", context)


@require_safe
def profile(request: HttpRequest, username: str) -> HttpResponse:
    player = get_object_or_404(Player.objects.named(username))
    standings = [s for s in player.standings.filter(game__in=list(settings.GAMES)) if s.played]
    standings.sort(key=lambda standing: (-standing.rated, -standing.played))
    asked = [standing for standing in standings if standing.game == request.GET.get("game")]
    chosen = next(iter(asked or standings), None)
    context = {
        "player": player,
        "standings": [(site_game(standing.game), standing) for standing in standings],
        "chosen": chosen and site_game(chosen.game),
        "chart": chosen and chart_of(chosen),
        "rows": Search(player=player).run(request.user.pk, RECENT_MATCHES).rows,
    }
    return render(request, "ratings/profile.html", context)
