"""An account's page: its ratings, its results and its recent matches."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.models.installed import is_installed
from games.site_games import site_game
from lobby.history.search import Search
from lobby.models import Player
from lobby.ratings.chart import chart_of
from lobby.ratings.lookup import Ladder
from lobby.ratings.models import Standing
from lobby.study.insight.tables import insight_of

RECENT_MATCHES = 10


@require_safe
def profile(request: HttpRequest, username: str) -> HttpResponse:
    player = get_object_or_404(Player.objects.named(username))
    standings = _standings(player)
    chosen = _chosen(list(standings), request.GET.get("game"), request.GET.get("variant", ""))
    page = request.GET.get("page", 1)
    context = {
        "player": player,
        "standings": standings.items(),
        "chosen": chosen,
        "chart": chosen and chart_of(standings[chosen]),
        "insight": chosen and insight_of(player, chosen.game, request.user.pk, page),
        "rows": Search(player=player).run(request.user.pk, RECENT_MATCHES).rows,
    }
    return render(request, "ratings/profile.html", context)


def _standings(player: Player) -> dict[Ladder, Standing]:
    """Those with a match to show, the most rated first."""
    found = [s for s in player.standings.filter(is_installed()) if s.played or s.rated]
    found.sort(key=lambda standing: (-standing.rated, -standing.played))
    return {Ladder(site_game(standing.game), standing.variant): standing for standing in found}


def _chosen(ladders: list[Ladder], game: str | None, variant: str) -> Ladder | None:
    of_game = [ladder for ladder in ladders if ladder.game.name == game]
    exact = [ladder for ladder in of_game if ladder.variant == variant]
    return next(iter(exact or of_game or ladders), None)
