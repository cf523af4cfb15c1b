"""Finds finished matches, newest first. Each page walks one index, and counts nothing."""

from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models import Match, Seat, Status
from lobby.history.rows import NO_RESULT, Row, rows_of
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
    """In place of `player`: anyone whose name contains this."""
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
        matches = _matches().filter(**visible)
        if self.result == Seat.Result.DRAW:
            matches = matches.exclude(reason__in=NO_RESULT)
        if self.player or self.name or self.result:
            ids = self._page(self.seats_in(matches), "match_id", length + 1)
        else:
            ids = self._page(matches, "id", length + 1)
        shown = ids[:length]
        return Page(rows_of(shown, self.player), shown[-1] if ids[length:] else None)

    def seats_in(self, matches: QuerySet[Match]) -> QuerySet[Seat]:
        """A subquery, not a join, so that the query planner starts from the seats' index."""
        return self._seats().filter(Exists(matches.filter(id=OuterRef("match"))))

    def _seats(self) -> QuerySet[Seat]:
        """The seats that pass the filters, at most one for each match."""
        if not self.player and not self.name:
            return Seat.objects.filter(result=self.result, number=0)
        theirs = Seat.objects.filter(self._whose())
        if self.result:
            # As an exclusion, so that SQLite does not start from the index of results and sort.
            theirs = theirs.exclude(result__in={"", *Seat.Result.values} - {self.result})
        earlier = theirs.filter(match=OuterRef("match"), number__lt=OuterRef("number"))
        return theirs.exclude(Exists(earlier))

    def _whose(self) -> Q:
        if self.player:
            return Q(player=self.player)
        return Q(folded_name__icontains=self.name) if self.name else Q()

    def _time_of_after(self, by_seat: bool) -> datetime | None:
        """Where the last page ended, even if that match no longer passes the filters."""
        seats = Seat.objects.filter(match=self.after)
        rows: list[QuerySet[Any]] = [Match.objects.filter(id=self.after)]
        if by_seat:
            rows = [seats.filter(self._whose()), seats]
        times = (each.values_list("created_at", flat=True).first() for each in rows)
        return next(filter(None, times), None)

    def _page(self, found: QuerySet[Any], key: str, count: int) -> list[str]:
        zone = timezone.get_current_timezone()
        if self.since:
            found = found.filter(created_at__gte=datetime.combine(self.since, time.min, zone))
        if self.until:
            found = found.filter(created_at__lte=datetime.combine(self.until, time.max, zone))
        if self.after:
            last = self._time_of_after(by_seat=found.model is Seat)
            if last is None:
                return []
            found = found.filter(created_at__lte=last)
            found = found.exclude(created_at=last, **{f"{key}__gte": self.after})
        return list(found.order_by("-created_at", f"-{key}").values_list(key, flat=True)[:count])


def _matches() -> QuerySet[Match]:
    return Match.objects.filter(status=Status.FINISHED).exclude(reason=ANNULLED)
