"""A rating's history, as the points of an SVG line."""

from datetime import datetime
from math import ceil, floor
from typing import NamedTuple

from django.utils.translation import ngettext

from lobby.ratings.models import RatingChange, Standing

MATCHES_SHOWN = 200
GRID_STEPS = (25, 50, 100, 200, 500, 1000)


class Chart(NamedTuple):
    """Positions are percentages of the plot, from its top left. Matches are evenly spaced."""

    line: str
    grid: list[tuple[float, int]]
    ratings: list[int]
    since: datetime
    until: datetime

    @property
    def summary(self) -> str:
        first, *later = self.ratings
        return ngettext(
            "From %(first)s to %(last)s in %(count)s rated match; at best %(best)s.",
            "From %(first)s to %(last)s in %(count)s rated matches; at best %(best)s.",
            len(later),
        ) % {"first": first, "last": later[-1], "count": len(later), "best": max(later)}


def _history(standing: Standing) -> list[RatingChange]:
    """Oldest first. A variant's begins with that of the rating which it was carried over from."""
    changes = list(standing.changes.order_by("-id")[:MATCHES_SHOWN])
    if standing.variant:
        shared = RatingChange.objects.filter(
            standing__player=standing.player_id, standing__game=standing.game, shared=True
        )
        changes += shared.order_by("-id")[: MATCHES_SHOWN - len(changes)]
    return changes[::-1]


def chart_of(standing: Standing) -> Chart | None:
    changes = _history(standing)
    if not changes:
        return None
    ratings = [changes[0].before, *(round(change.mu) for change in changes)]
    span = max(ratings) - min(ratings)
    step = next((step for step in GRID_STEPS if span <= 4 * step), GRID_STEPS[-1])
    low, high = floor((min(ratings) - 1) / step) * step, ceil((max(ratings) + 1) / step) * step

    def height(rating: int) -> float:
        return round(100 * (high - rating) / (high - low), 2)

    line = " ".join(f"{100 * n / len(changes):.2f},{height(r)}" for n, r in enumerate(ratings))
    grid = [(height(rating), rating) for rating in range(low, high + 1, step)]
    return Chart(line, grid, ratings, changes[0].made_at, changes[-1].made_at)
