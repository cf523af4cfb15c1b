"""A room's pages. They hold only what never changes: the rest comes by socket."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine import Json
from games.site_games import offered_games, site_games
from games.translation import localize_all
from lobby.club import house_presets
from lobby.pairing.invites import shareable_link
from lobby.rooms.models import Room
from lobby.views import game_card


@require_safe
@never_cache
def room(request: HttpRequest, room_id: str) -> HttpResponse:
    context = _context(request, room_id)
    context["page"]["games"] = localize_all([game_card(game) for game in offered_games()])
    context["house"] = house_presets.for_page(request.user)
    return render(request, "rooms/room.html", context)


@require_safe
@never_cache
def television(request: HttpRequest, room_id: str) -> HttpResponse:
    return render(request, "rooms/television.html", _context(request, room_id))


def _context(request: HttpRequest, room_id: str) -> Json:
    found = get_object_or_404(Room, id=room_id)
    covers = {game.name: game_card(game)["cover"] for game in site_games()}
    return {
        "room": found,
        "page": {"id": found.id, "covers": covers},
        "invite": shareable_link(request, found.get_absolute_url()),
    }
