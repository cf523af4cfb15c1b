"""How a match ended for each seat, and which results count."""

from typing import NamedTuple

from games.engine import Outcome
from games.engine.common import ABANDONED, ABORTED, AGREED, FAULT, RESIGNED
from games.policy.base import PolicyBase
from games.policy.terms import Progress


class SeatEnding(NamedTuple):
    """These fields of a `Seat`."""

    result: str
    never_moved: bool = False
    left: bool = False
    no_show: bool = False


def is_aborted(outcome: Outcome) -> bool:
    return outcome.reason in (ABORTED, FAULT)


class Results(PolicyBase):
    def seat_result(self, seat: int, outcome: Outcome, left: bool = False) -> str:
        """Whoever left has lost, whatever the others went on to do. A lone player never draws."""
        if is_aborted(outcome):
            return ""
        if left or (outcome.winners and seat not in outcome.winners):
            return "loss"
        if outcome.winners:
            return "win"
        return "draw" if len(self.terms.seats) > 1 else "loss"

    def seat_endings(self, outcome: Outcome, progress: Progress) -> list[SeatEnding]:
        left, no_shows = progress.tally.left, self._no_shows(outcome, progress)
        return [
            SeatEnding(
                self.seat_result(seat, outcome, seat in left),
                never_moved=not self.has_played(seat, progress),
                left=seat in left,
                no_show=seat in no_shows,
            )
            for seat in range(len(self.terms.seats))
        ]

    def _no_shows(self, outcome: Outcome, progress: Progress) -> set[int]:
        """The people who never moved, and are to blame for that. The computer minds nobody."""
        terms, table, left = self.terms, progress.table, progress.tally.left
        players = {terms.seats[seat].player_id for seat in terms.people}
        if len(players) < 2 or terms.stopped_by_site or outcome.reason in (FAULT, AGREED):
            return set()
        gone = (
            set() if self.by_correspondence else set(progress.away_for(self.limits.claim_seconds))
        )
        if not self.realtime and not left:
            # A deadline or a claim ended it, unless the game's own rules did.
            blamed = set(table.game.to_act(table.state)) if is_aborted(outcome) else set()
        elif self.realtime and outcome.reason not in (ABORTED, ABANDONED, RESIGNED):
            blamed = set(terms.people)  # It was played to its end, with time for an order.
        else:
            blamed = gone or left  # Leaving a match that an opponent never came to is no fault.
        return {seat for seat in blamed & terms.people if not self.has_played(seat, progress)}

    def counted_seats(self) -> list[int]:
        """The seats whose result goes into their player's record.

        Playing alone or at one screen counts for nothing. Nor does a match that everyone left,
        except for those who had already resigned from it.
        """
        terms, seats = self.terms, self.terms.seats
        if terms.status != "finished":
            return []
        deserted = terms.outcome == ((), ABANDONED)
        return [
            number
            for number, seat in enumerate(seats)
            if seat.player_id is not None
            and (seat.left or not deserted)
            and any(other.player_id != seat.player_id for other in seats)
        ]

    def rated_seats(self) -> list[int]:
        """The seats whose rating the match changes."""
        terms = self.terms
        if not terms.rated or not self.every_side_played():
            return []
        return self.counted_seats() if len(terms.game.teams(terms.parsed_options)) > 1 else []
