"""Ratings, as the rest of the site reads them."""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from games.engine import Json
from games.engine.common import ABANDONED
from games.engine.game import AnyGame
from games.models import Match, Seat
from games.site_games import site_game
from lobby.models import Player
from lobby.ratings.models import PROVISIONAL_MATCHES, RatingChange, Standing

LEADERBOARD_LENGTH = 100


class Ladder(NamedTuple):
    """What a rating is kept for: a game, or one of its `rated_variants`."""

    game: AnyGame
    variant: str

    @property
    def title(self) -> str:
        return self.game.rated_variants.get(self.variant, self.game.title)


def ladders_of(game: AnyGame) -> list[Ladder]:
    return [Ladder(game, variant) for variant in ("", *game.rated_variants)]


def ratings_of(player_ids: Collection[int], game: str, options: Json) -> dict[int, Standing]:
    """Each player's standing at these rules. Whoever has none gets a newcomer's, unsaved."""
    ladder = {"game": game, "variant": site_game(game).rated_variant(options)}
    found = {s.player_id: s for s in Standing.objects.filter(player__in=player_ids, **ladder)}
    return {each: found.get(each) or Standing(player_id=each, **ladder) for each in player_ids}


def counted_seats(player: Player, game: str) -> QuerySet[Seat]:
    """The seats that make up a player's record: `MatchPolicy.counted_seats`, as a query."""
    others = Seat.objects.filter(match=OuterRef("match")).exclude(player=player)
    return (
        player.seats.filter(Exists(others), match__game=game, match__settled=True)
        .filter(match__start__isnull=True)
        .exclude(result="")
        .exclude(result=Seat.Result.DRAW, match__reason=ABANDONED)
        .order_by()
    )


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
    standings = ratings_of(list(held.values()), match.game, match.options)
    return {
        str(seat): {"rating": standings[who].points, "provisional": standings[who].provisional}
        for seat, who in held.items()
    }


def leaders(ladder: Ladder, count: int = LEADERBOARD_LENGTH) -> list[Standing]:
    """The best, and after them, if there is room, the best of those still provisional."""
    rated = Standing.objects.filter(
        game=ladder.game.name, variant=ladder.variant, rated__gt=0, player__is_active=True
    )
    best = rated.select_related("player").order_by("-mu")
    established = list(best.filter(rated__gte=PROVISIONAL_MATCHES)[:count])
    return established + list(
        best.filter(rated__lt=PROVISIONAL_MATCHES)[: count - len(established)]
    )
