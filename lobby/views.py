"""The lobby's pages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine import Json
from games.site_games import site_games
from games.translation import localize_all
from games.web.catalogue import describe
from lobby.listing import hidden_from_one, own_lists, people_online, public_lists
from lobby.models import Player


def _context(request: HttpRequest) -> Json:
    own = own_lists(request.user) if isinstance(request.user, Player) else {}
    public = {**public_lists(), "online": people_online()}
    return {
        "games": [
            {**describe(game), "cover": static(f"art/{game.name}.svg")} for game in site_games()
        ],
        "lists": localize_all(
            {
                **hidden_from_one(request.user.pk).remove_from(public),
                "yours": own.get("matches", []),
                "challenges": own.get("challenges", []),
                "notices": own.get("notices", []),
                "wait": own.get("wait"),
            }
        ),
    }


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/lobby.html", _context(request))


@require_safe
@never_cache
def watch(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/watch.html", _context(request))
