"""The page of a player's setups. Its script finds them, in the account or in the browser."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.site_games import site_games
from games.translation import localize


@require_safe
@never_cache
@ensure_csrf_cookie
def setups(request: HttpRequest) -> HttpResponse:
    for game in site_games():
        if rules := game.setup_rules():
            armies = [{"title": localize(title), "army": army} for title, army in rules.armies()]
            return render(request, "setups/setups.html", {"game": game, "armies": armies})
    raise Http404
