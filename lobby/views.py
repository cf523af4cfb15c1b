"""The lobby's pages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine import Json
from games.engine.game import AnyGame
from games.site_games import offered_games, site_games
from games.translation import localize_all
from games.web.catalogue import describe
from games.web.game_files import cover, static_if_present
from lobby.club import house_presets
from lobby.listing import hidden_from_one, own_lists, people_online, public_lists
from lobby.models import Player


def game_card(game: AnyGame) -> Json:
    """A game as the API describes it, with the addresses of whatever art and lessons it has."""
    return {
        **describe(game),
        "cover": cover(game.name),
        "clip": static_if_present(f"clips/{game.name}.json"),
        "lessons": reverse("learn-game", args=[game.name]) if game.lessons() else None,
    }


def _context(request: HttpRequest) -> Json:
    own = own_lists(request.user) if isinstance(request.user, Player) else {}
    public = {**public_lists(), "online": people_online()}
    cards = {game.name: game_card(game) for game in site_games()}
    return {
        # A match of a game that is no longer offered still needs its title and cover.
        "games": list(cards.values()),
        "offered": [cards[game.name] for game in offered_games()],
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
    house = house_presets.for_page(request.user)
    return render(request, "lobby/lobby.html", _context(request) | {"house": house})


@require_safe
@never_cache
def watch(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/watch.html", _context(request))
