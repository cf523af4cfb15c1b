"""Finds finished matches, newest first. Each page walks one index, and counts nothing."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Lower

from games.models import Match, Seat, Status
from lobby.history.rows import Row, rows_of
from lobby.models import Player
from lobby.ratings.results import ANNULLED

PAGE_LENGTH = 30


class Page(NamedTuple):
    rows: list[Row]
    older: str | None
    """The `after` of the next page: the id of this one's last match."""


@dataclass
class Search:
    game: str = ""
    player: Player | None = None
    name: str = ""
    """In place of `player`: whoever sat under this name, such as a guest or the computer."""
    result: str = ""
    """For the player; if there is none, for the first seat."""
    since: date | None = None
    until: date | None = None
    after: str = ""

    def run(self, viewer_id: int | None, length: int = PAGE_LENGTH) -> Page:
        """A link-only match is found only by its own player, among their own matches."""
        own = self.player is not None and self.player.pk == viewer_id
        wanted = {"game": self.game} if self.game else {}
        visible = wanted if own else {**wanted, "listed": True}
        found: QuerySet[Any]
        if self.player or self.name or self.result:
            found = self.seats_in(_matches().filter(**visible))
            ids = self._page(found, "match_id", length + 1)
        else:
            ids = self._page(_matches().filter(**visible), "id", length + 1)
        shown = ids[:length]
        return Page(rows_of(shown, self.player), shown[-1] if ids[length:] else None)

    def seats_in(self, matches: QuerySet[Match]) -> QuerySet[Seat]:
        """A subquery, not a join, so that the query planner starts from the seats' index."""
        return self._seats().filter(Exists(matches.filter(id=OuterRef("match"))))

    def _seats(self) -> QuerySet[Seat]:
        """The seats that pass the filters, at most one for each match."""
        seats = Seat.objects.alias(folded=Lower("name"))
        if not self.player and not self.name:
            return seats.filter(result=self.result, number=0)
        theirs = seats.filter(Q(player=self.player) if self.player else Q(folded=_fold(self.name)))
        if self.result:
            theirs = theirs.filter(result=self.result)
        earlier = theirs.filter(match=OuterRef("match"), number__lt=OuterRef("number"))
        return theirs.exclude(Exists(earlier))

    def _page(self, found: QuerySet[Any], key: str, count: int) -> list[str]:
        if self.since:
            found = found.filter(created_at__gte=datetime.combine(self.since, time.min, UTC))
        if self.until:
            found = found.filter(created_at__lte=datetime.combine(self.until, time.max, UTC))
        if self.after:
            last = found.filter(**{key: self.after}).values_list("created_at", flat=True).first()
            if last is None:
                return []
            found = found.filter(created_at__lte=last)
            found = found.exclude(created_at=last, **{f"{key}__gte": self.after})
        return list(found.order_by("-created_at", f"-{key}").values_list(key, flat=True)[:count])


def _matches() -> QuerySet[Match]:
    return Match.objects.filter(status=Status.FINISHED).exclude(reason=ANNULLED)


def _fold(name: str) -> Lower:
    return Lower(Value(name))
