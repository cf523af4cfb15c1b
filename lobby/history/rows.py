"""A finished match, as one line of a list."""

from typing import NamedTuple

from django.utils.translation import gettext, pgettext

from games.engine import Json
from games.engine.common import ABANDONED
from games.models import Match, Seat
from games.translation import localize
from lobby.history.wording import UNFINISHED, ending_title, rules_title
from lobby.models import Player
from lobby.ratings.models import RatingChange
from lobby.ratings.results import ANNULLED

NO_RESULT = (ABANDONED, ANNULLED, UNFINISHED)
"""A match that nobody won is a draw, unless it ended for one of these reasons."""


def result_of(seat: Seat) -> str:
    """`win`, `draw` or `loss`, or empty if there is no result."""
    undecided = seat.result == Seat.Result.DRAW and seat.match.reason in NO_RESULT
    return "" if undecided else seat.result


def winning_seats(match: Match) -> list[Seat]:
    """A seat that left has lost, even if its team went on to win."""
    seats = match.seats.all()
    return [s for s in seats if s.number in match.winners and s.result != Seat.Result.LOSS]


class Row(NamedTuple):
    match: Match
    seats: list[tuple[Seat, RatingChange | None]]
    result: str
    """For the player whose list this is, if it is anyone's."""

    @property
    def rules(self) -> str:
        return localize(rules_title(self.match.rules, self.match.preset, self.match.options))

    @property
    def reason(self) -> str:
        return localize(ending_title(self.match.rules, self.match.reason))

    @property
    def result_label(self) -> str:
        """ "Won" or "Lost" in a player's own list. Otherwise empty if a winner is shown."""
        if self.result in ("win", "loss"):
            return gettext("Won") if self.result == "win" else gettext("Lost")
        if self.match.winners or len(self.seats) == 1:
            return ""
        return (
            gettext("No result") if self.match.reason in NO_RESULT else pgettext("result", "Draw")
        )

    def as_json(self) -> Json:
        fields = ("id", "game", "preset", "rated", "listed", "moves", "winners", "reason")
        return {
            **{name: getattr(self.match, name) for name in fields},
            "created_at": self.match.created_at.isoformat(),
            "players": [seat.name for seat, _ in self.seats],
            "seats": [
                {"name": seat.name, "guest": seat.guest, "result": result_of(seat) or None}
                for seat, _ in self.seats
            ],
        }


def rows_of(match_ids: list[str], player: Player | None) -> list[Row]:
    """In three queries, and in the order given. A game that the site has dropped is left out."""
    found = Match.objects.prefetch_related("seats", "rating_changes").in_bulk(match_ids)
    return [_row(found[each], player) for each in match_ids if each in found]


def _row(match: Match, player: Player | None) -> Row:
    changes = {change.seat: change for change in match.rating_changes.all()}
    seats = list(match.seats.all())
    own = [result_of(seat) for seat in seats if player and seat.player_id == player.pk]
    seated = [(seat, changes.get(seat.number)) for seat in seats]
    return Row(match, seated, own[0] if len(own) == 1 else "")
