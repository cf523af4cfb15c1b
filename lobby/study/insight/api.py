"""The HTTP route for a player's results."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from games.engine import Json
from games.site_games import site_game
from games.web.api_router import ApiRouter, Localized, ResponseSchema
from lobby.models import Player
from lobby.ratings.api import Results, results_facts
from lobby.study.insight.tables import Row, insight_of

router = ApiRouter(tags=["ratings"])


class InsightRow(Results):
    label: Localized


class OpponentRow(InsightRow):
    account: str | None


class PlayerInsight(ResponseSchema):
    variants: list[InsightRow]
    sides: list[InsightRow]
    clocks: list[InsightRow]
    endings: list[InsightRow]
    opponents: list[OpponentRow]
    pages: int
    """Of opponents."""


@router.get("players/{username}/insight/{game}", response=PlayerInsight)
def insight(request: HttpRequest, username: str, game: str, page: int = 1) -> Json:
    """An account's results at a game, by variant, side, clock, ending and opponent."""
    player = get_object_or_404(Player.objects.named(username))
    found = insight_of(player, site_game(game), request.user.pk, page)
    tables = ("variants", "sides", "clocks", "endings")
    return {
        **{name: [_facts(row) for row in getattr(found, name)] for name in tables},
        "opponents": [{**_facts(row), "account": row.account or None} for row in found.opponents],
        "pages": found.page.paginator.num_pages,
    }


def _facts(row: Row) -> Json:
    return {"label": row.label, **results_facts(row.results)}
