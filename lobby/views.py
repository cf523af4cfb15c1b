"""The lobby's pages."""

from functools import lru_cache

import orjson
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine import Json
from games.engine.game import AnyGame
from games.site_games import offered_games, site_games
from games.translation import localize
from games.web.catalogue import describe
from games.web.game_files import cover, static_if_present
from lobby.club import house_presets
from lobby.listing import hidden_from_one, own_lists, people_online, public_lists
from lobby.models import Player


def game_card(game: AnyGame) -> Json:
    """What pages use of the API's description, and the addresses of any art and lessons."""
    return {
        **{name: fact for name, fact in describe(game).items() if name != "action_schema"},
        "cover": cover(game.name),
        "clip": static_if_present(f"clips/{game.name}.json"),
        "lessons": reverse("learn-game", args=[game.name]) if game.lessons() else None,
    }


def _json_script(data: object, element_id: str) -> SafeString:
    """Like Django's `json_script`, but far quicker, and it words each `Text`."""
    worded: dict[int, str] = {}

    def word(text: str) -> str:
        if id(text) not in worded:
            worded[id(text)] = str.__str__(localize(text))
        return worded[id(text)]

    encoded = orjson.dumps(data, word, orjson.OPT_PASSTHROUGH_SUBCLASS).decode()
    content = SafeString(encoded.replace("<", "\\u003C"))  # Nothing else can end a script.
    return format_html('<script id="{}" type="application/json">{}</script>', element_id, content)


@lru_cache(maxsize=16)
def _catalogue(games: tuple[AnyGame, ...], language: str) -> tuple[dict[str, Json], SafeString]:
    """These games' cards in the active `language`: by name, and as the page's script."""
    cards = {game.name: game_card(game) for game in games}
    return cards, _json_script(list(cards.values()), "catalogue")


def _context(request: HttpRequest) -> Json:
    own = own_lists(request.user) if isinstance(request.user, Player) else {}
    public = {**public_lists(), "online": people_online()}
    # A match of a game that is no longer offered still needs its title and cover.
    cards, catalogue_script = _catalogue(tuple(site_games()), get_language())
    offered = [game.name for game in offered_games()]
    lists = {
        **hidden_from_one(request.user.pk).remove_from(public),
        "yours": own.get("matches", []),
        "challenges": own.get("challenges", []),
        "notices": own.get("notices", []),
        "wait": own.get("wait"),
    }
    return {
        "catalogue_script": catalogue_script,
        "lists_script": _json_script(lists, "lists"),
        "offered": [cards[name] for name in offered],
        "offered_names": offered,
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
