"""The HTTP routes for ratings."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from games.engine import Json
from games.site_games import site_game
from games.web.api_router import ApiRouter, ResponseSchema
from games.web.lookups import find_match
from lobby.models import Player
from lobby.ratings import results
from lobby.ratings.lookup import leaders, seat_ratings
from lobby.ratings.models import Standing

router = ApiRouter(tags=["ratings"])


class SeatRating(ResponseSchema):
    rating: int
    provisional: bool
    change: int = 0


class SeatRatings(ResponseSchema):
    seats: dict[str, SeatRating]


class PlayerStanding(ResponseSchema):
    rating: int
    provisional: bool
    rated: int
    """The number of rated matches."""
    wins: int
    draws: int
    losses: int


class PlayerName(ResponseSchema):
    name: str
    bot: bool


class Leader(PlayerStanding, PlayerName):
    pass


class Leaderboard(ResponseSchema):
    players: list[Leader]


class Profile(PlayerName):
    games: dict[str, PlayerStanding]


def _facts(standing: Standing) -> Json:
    counts = {name: getattr(standing, name) for name in ("rated", "wins", "draws", "losses")}
    return {"rating": standing.points, "provisional": standing.provisional, **counts}


@router.get("matches/{match_id}/ratings", response=SeatRatings)
def match_ratings(request: HttpRequest, match_id: str) -> Json:
    """By seat: the rating that each account brought, and after a rated match its `change`."""
    match = find_match(match_id)
    if match.over and not match.settled:
        results.count_result(match.id)  # A page asks the moment that the match ends.
    return {"seats": seat_ratings(match)}


@router.get("leaderboard/{game}", response=Leaderboard)
def leaderboard(request: HttpRequest, game: str) -> Json:
    """The best hundred at a game. Provisional ratings come last."""
    best = leaders(site_game(game).name)
    return {"players": [{"name": str(s.player), "bot": s.player.is_bot, **_facts(s)} for s in best]}


@router.get("players/{username}", response=Profile)
def profile(request: HttpRequest, username: str) -> Json:
    """An account's rating and record at each game that it has played."""
    player = get_object_or_404(Player.objects.named(username))
    games = {standing.game: _facts(standing) for standing in player.standings.all()}
    return {"name": player.username, "bot": player.is_bot, "games": games}
