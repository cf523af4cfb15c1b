"""How a match ended for each seat, and which results count."""

from typing import NamedTuple

from games.engine import Outcome
from games.engine.common import ABANDONED, ABORTED, AGREED, FAULT
from games.engine.table import Table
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
    def seat_result(self, seat: int, outcome: Outcome, out: bool = False) -> str:
        """A seat that was `out` before the end has lost. A lone player never draws."""
        if is_aborted(outcome):
            return ""
        if out or (outcome.winners and seat not in outcome.winners):
            return "loss"
        if outcome.winners:
            return "win"
        return "draw" if len(self.terms.seats) > 1 else "loss"

    def seat_endings(self, outcome: Outcome, progress: Progress) -> list[SeatEnding]:
        left, no_shows = progress.tally.left, self._no_shows(outcome, progress)
        out = left | self._wiped_out(progress.table)
        return [
            SeatEnding(
                self.seat_result(seat, outcome, seat in out),
                never_moved=not self.has_played(seat, progress),
                left=seat in left,
                no_show=seat in no_shows,
            )
            for seat in range(len(self.terms.seats))
        ]

    def _wiped_out(self, table: Table) -> set[int]:
        """In a real-time draw, the teams that were beaten before the survivors drew."""
        drawn = self.realtime and table.outcome and not table.outcome.winners
        if not drawn or not (survivors := set(table.game.to_act(table.state))):
            return set()
        teams = table.game.teams(table.options)
        return {seat for team in teams if survivors.isdisjoint(team) for seat in team}

    def _no_shows(self, outcome: Outcome, progress: Progress) -> set[int]:
        """The people who are to blame that a match between people ended before all had moved."""
        terms, table, left = self.terms, progress.table, progress.tally.left
        idle = {seat for seat in range(len(terms.seats)) if not self.has_played(seat, progress)}
        excused = terms.alone or terms.stopped_by_site or outcome.reason in (FAULT, AGREED)
        if not idle or excused or terms.start:
            return set()
        idle &= terms.people
        awaited = idle.intersection(self.unready_seats(progress) or table.game.to_act(table.state))
        absent = awaited.intersection(progress.away_for(self.limits.claim_seconds))
        if absent and not self.by_correspondence:
            return absent  # Nobody is blamed for leaving a match that an opponent never came to.
        if left and (is_aborted(outcome) or len(terms.seats) == 2):
            return left & terms.people
        if is_aborted(outcome):
            return awaited  # A deadline passed.
        could_have_moved = self.realtime or outcome.reason in table.game.forfeit_reasons
        return idle.difference(outcome.winners) if could_have_moved else set()

    def counted_seats(self) -> list[int]:
        """The seats whose result goes into their player's record.

        Playing alone, at one screen or in a fork counts for nothing. Nor does a match that everyone
        left, except for those who had already resigned from it.
        """
        terms, seats = self.terms, self.terms.seats
        if terms.status != "finished" or terms.start:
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
