"""An account's page: its ratings and its recent matches."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.site_games import site_game
from lobby.history.search import Search
from lobby.models import Player
from lobby.ratings.chart import chart_of

RECENT_MATCHES = 10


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
