"""The HTTP routes for hints and charts."""

from django.http import HttpRequest
from pydantic import Field

from games.analysis import charts, hints
from games.engine import Json
from games.web.api_router import ApiRouter, Number, ResponseSchema
from games.web.lookups import find_match, require_caller
from games.web.node_middleware import node_of

router = ApiRouter(tags=["analysis"], id_prefix="games_analysis_api")


class ChartPoint(ResponseSchema):
    step: int
    move: int
    advantage: Number = Field(json_schema_extra={"minimum": -1, "maximum": 1})
    """From 1, a win for seat 0, to -1, a win for seat 1."""


class Chart(ResponseSchema):
    points: list[ChartPoint]
    turning_points: list[int]
    """Steps."""


class Hint(ResponseSchema):
    step: int
    """The position that it was made for."""
    actions: list[Json]


@router.get("matches/{match_id}/analysis", response=Chart)
def get_analysis(request: HttpRequest, match_id: str) -> Json:
    """Who was ahead after each move of a finished match, and its turning points."""
    return charts.chart(find_match(match_id))


@router.post("matches/{match_id}/hint", response=Hint)
def ask_hint(request: HttpRequest, match_id: str) -> Json:
    """What the strongest bot would do now. Only in a casual match against the computer."""
    return hints.hint(find_match(match_id), require_caller(request).pk, node_of(request).bot_pool)
