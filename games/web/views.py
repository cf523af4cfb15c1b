"""The page on which a match is played, watched or replayed."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_sameorigin

from games.engine import Refused
from games.models import Match
from games.translation import localize


@never_cache
@xframe_options_sameorigin
def match_page(request: HttpRequest, match_id: str) -> HttpResponse:
    """It holds nothing of the game's state, which comes by socket."""
    match = get_object_or_404(Match.objects, id=match_id)
    try:
        match.policy.role_of(request.user.pk)
    except Refused as why:
        raise PermissionDenied(localize(why.message)) from None
    context = {
        "match": match,
        "game": match.rules,
        "preset": match.rules.presets.get(match.preset),
    }
    return render(request, "games/match.html", context)
