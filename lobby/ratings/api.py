"""The HTTP routes for ratings."""

from collections import Counter, defaultdict

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from games.engine import Json, Refused, Text
from games.models.installed import is_installed
from games.site_games import site_game
from games.web.api_router import ApiRouter, ResponseSchema
from games.web.lookups import find_match
from lobby.models import Player
from lobby.ratings import results
from lobby.ratings.lookup import Ladder, ladders_of, leaders, seat_ratings
from lobby.ratings.models import Standing

router = ApiRouter(tags=["ratings"])


class SeatRating(ResponseSchema):
    rating: int
    provisional: bool
    change: int = 0


class SeatRatings(ResponseSchema):
    seats: dict[str, SeatRating]


class Results(ResponseSchema):
    wins: int
    draws: int
    losses: int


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


class GameStanding(PlayerStanding):
    """The game's main rating, with the wins, draws and losses of all its variants."""

    variants: dict[str, PlayerStanding] = {}
    """Those that are rated apart, if the player has any."""


class Profile(PlayerName):
    games: dict[str, GameStanding]


def results_facts(counts: Counter[str]) -> Json:
    return {column: counts[result] for result, column in results.RESULT_COLUMNS.items()}


def _facts(standing: Standing) -> Json:
    counts = {name: getattr(standing, name) for name in ("rated", "wins", "draws", "losses")}
    return {"rating": standing.points, "provisional": standing.provisional, **counts}


def _game_facts(by_variant: dict[str, Standing]) -> Json:
    totals = {
        column: sum(getattr(standing, column) for standing in by_variant.values())
        for column in results.RESULT_COLUMNS.values()
    }
    variants = {variant: _facts(standing) for variant, standing in by_variant.items() if variant}
    main = _facts(by_variant.get("") or Standing())
    return main | totals | ({"variants": variants} if variants else {})


@router.get("matches/{match_id}/ratings", response=SeatRatings)
def match_ratings(request: HttpRequest, match_id: str) -> Json:
    """By seat: the rating that each account brought, and after a rated match its `change`."""
    match = find_match(match_id)
    if match.over and not match.settled:
        results.count_result(match.id)  # A page asks the moment that the match ends.
    return {"seats": seat_ratings(match)}


@router.get("leaderboard/{game}", response=Leaderboard)
def leaderboard(request: HttpRequest, game: str, variant: str = "") -> Json:
    """The best hundred at a game, or at one of its variants. Provisional ratings come last."""
    ladder = Ladder(site_game(game), variant)
    if ladder not in ladders_of(ladder.game):
        why = Text("%(game)s has no such variant with a rating.", game=ladder.game.title)
        raise Refused("not_found", why)
    best = leaders(ladder)
    return {"players": [{"name": str(s.player), "bot": s.player.is_bot, **_facts(s)} for s in best]}


@router.get("players/{username}", response=Profile)
def profile(request: HttpRequest, username: str) -> Json:
    """An account's rating and record at each game that it has played."""
    player = get_object_or_404(Player.objects.named(username))
    standings: dict[str, dict[str, Standing]] = defaultdict(dict)
    for standing in player.standings.filter(is_installed()):
        standings[standing.game][standing.variant] = standing
    games = {game: _game_facts(by_variant) for game, by_variant in standings.items()}
    return {"name": player.username, "bot": player.is_bot, "games": games}
