"""The HTTP routes for hints and charts."""

from django.http import HttpRequest
from ninja import Router

from games.analysis import charts, hints
from games.engine import Json
from games.web.lookups import find_match, require_caller
from games.web.node_middleware import node_of

router = Router(tags=["analysis"])


@router.get("matches/{match_id}/analysis")
def get_analysis(request: HttpRequest, match_id: str) -> Json:
    """Who was ahead after each move of a finished match, and its turning points."""
    return charts.chart(find_match(match_id), node_of(request).bot_pool)


@router.post("matches/{match_id}/hint")
def ask_hint(request: HttpRequest, match_id: str) -> Json:
    """What the strongest bot would do now. Only in a casual match against the computer."""
    return hints.hint(find_match(match_id), require_caller(request).pk, node_of(request).bot_pool)
