"""Ratings, as the rest of the site reads them."""

from collections.abc import Collection

from games.engine import Json
from games.models import Match
from lobby.ratings.models import PROVISIONAL_MATCHES, RatingChange, Standing

LEADERBOARD_LENGTH = 100


def ratings_of(player_ids: Collection[int], game: str) -> dict[int, Standing]:
    """Each player's standing, in one query. Whoever has none gets a newcomer's, unsaved."""
    found = {s.player_id: s for s in Standing.objects.filter(player__in=player_ids, game=game)}
    return {each: found.get(each) or Standing(player_id=each, game=game) for each in player_ids}


def seat_ratings(match: Match) -> dict[str, Json]:
    """By seat, for accounts: the rating that they brought, and its change once that is known."""
    if match.over and match.rated:
        return {
            str(change.seat): {
                "rating": change.before,
                "provisional": change.provisional,
                "change": change.points,
            }
            for change in RatingChange.objects.filter(match=match)
        }
    held = {s.number: s.player_id for s in match.seats.all() if s.account and s.player_id}
    standings = ratings_of(list(held.values()), match.game)
    return {
        str(seat): {"rating": standings[who].points, "provisional": standings[who].provisional}
        for seat, who in held.items()
    }


def leaders(game: str, count: int = LEADERBOARD_LENGTH) -> list[Standing]:
    """The best at a game, and after them, if there is room, the best of those still provisional."""
    rated = Standing.objects.filter(game=game, rated__gt=0, player__is_active=True)
    best = rated.select_related("player").order_by("-mu")
    established = list(best.filter(rated__gte=PROVISIONAL_MATCHES)[:count])
    return established + list(
        best.filter(rated__lt=PROVISIONAL_MATCHES)[: count - len(established)]
    )
