"""The tournaments' pages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.engine import Json
from games.site_games import offered_games
from games.translation import localize_all
from lobby.club import house_presets
from lobby.club.site import current_site
from lobby.history.wording import terms_title
from lobby.models import Player
from lobby.pairing.invites import shareable_link
from lobby.tournament_pages.lists import rows
from lobby.tournaments import facts, terms
from lobby.tournaments.models import DESCRIPTION_LENGTH, NAME_LENGTH, Status, Tournament
from lobby.tournaments.rules import scoring, swiss
from lobby.tournaments.rules.formats import FORMATS
from lobby.views import game_card

FINISHED_SHOWN = 30
ARENA_BREAK_SECONDS = 12
"""Longer than the API's, so that a person gets back to the standings and has time to pause."""


@require_safe
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    player_id = request.user.pk
    context = {
        "running": rows(player_id, Status.RUNNING),
        "coming": rows(player_id, Status.OPEN),
        "finished": rows(player_id, Status.FINISHED, FINISHED_SHOWN),
        "may_organise": current_site().may_organise(request.user),
    }
    return render(request, "tournaments/overview.html", context)


@require_safe
@never_cache
@ensure_csrf_cookie
def new(request: HttpRequest) -> HttpResponse:
    formats = [
        {"value": name, "title": f.title, "description": f.description, "most": f.largest_field}
        for name, f in FORMATS.items()
    ]
    form = {
        "games": [game_card(game) for game in offered_games()],
        "formats": formats,
        "scorings": scoring.DESCRIPTIONS,
        "safe_fields": [swiss.safe_field(rounds) for rounds in range(swiss.MOST_ROUNDS + 1)],
        "clock": terms.USUAL_CLOCK.as_json(),
        "minutes": terms.USUAL_ARENA_MINUTES,
        "breaks": {"round": terms.USUAL_BREAK_SECONDS, "arena": ARENA_BREAK_SECONDS},
        "most_bots": terms.MOST_BOTS,
        "lengths": {"name": NAME_LENGTH, "description": DESCRIPTION_LENGTH},
    }
    context = {
        "form": localize_all(form),
        "house": house_presets.for_page(request.user),
        "may_organise": current_site().may_organise(request.user),
    }
    return render(request, "tournaments/new.html", context)


@require_safe
@never_cache
@ensure_csrf_cookie
def event(request: HttpRequest, tournament_id: str) -> HttpResponse:
    return render(request, "tournaments/event.html", _context(request, tournament_id))


@require_safe
@never_cache
def projector(request: HttpRequest, tournament_id: str) -> HttpResponse:
    return render(request, "tournaments/projector.html", _context(request, tournament_id))


def _context(request: HttpRequest, tournament_id: str) -> Json:
    """Only what never changes, and the visitor's own part. The rest comes by socket."""
    tournament = get_object_or_404(Tournament.objects, id=tournament_id)
    person = request.user if isinstance(request.user, Player) else None
    game, card = tournament.rules, game_card(tournament.rules)
    rules = terms_title(game, tournament.preset, game.parse_options(tournament.options))
    page = {
        "id": tournament.id,
        "game": {name: card[name] for name in ("name", "title", "cover", "realtime", "bots")},
        "rules": rules,
        "most_bots": terms.MOST_BOTS,
        "you": facts.role(tournament, person),
        "may_play": person is not None and current_site().may_play(person),
        "guest_name": person.name if person and person.is_guest else None,
    }
    return {
        "tournament": tournament,
        "page": localize_all(page),
        "invite": shareable_link(request, tournament.get_absolute_url()),
    }
