"""The analysis board's page."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.analysis.sources import check_board
from games.engine import Refused
from games.models import Match
from games.storage.facts import match_facts
from games.translation import localize, localize_all
from lobby.study.boards import notes


@require_safe
@never_cache
def board(request: HttpRequest, match_id: str) -> HttpResponse:
    """It holds nothing of the game's state, which comes by socket."""
    match = get_object_or_404(Match.objects.prefetch_related("seats"), id=match_id)
    try:
        check_board(match)
    except Refused as why:
        raise PermissionDenied(localize(why.message)) from None
    facts = localize_all(match_facts(match))
    context = {
        "match": match,
        "game": match.rules,
        "seats": facts["seats"],
        "has_secrets": match.rules.has_secrets(match.game_options()),
        "longest_comment": notes.LONGEST_COMMENT,
        "given": {
            "match": {**facts, "seats": dict(enumerate(facts["seats"]))},
            "own": list(match.policy.seats_of(request.user.pk)),
            "notes": notes.notes_of(request.user.pk, match),
        },
    }
    return render(request, "study/board.html", context)
