"""The wait for every person to press Ready, before a real-time match's first countdown."""

from games.engine import Refused, Text
from games.engine.common import ABORTED, End, Readied, Ruling
from games.policy.base import PolicyBase
from games.policy.terms import Progress


class Readiness(PolicyBase):
    def ready_seconds(self) -> float:
        """How long Ready is awaited. Someone who keeps nobody waiting may take their time."""
        return self.limits.unstarted_seconds if self.terms.alone else self.limits.ready_seconds

    def ruling_on_ready(self, seat: int, progress: Progress) -> Readied | None:
        """What a press of Ready logs: one serves all seats at one screen. None for a repeat."""
        if not self.terms.ready:
            raise Refused("bad_action", Text("This match does not wait for Ready."))
        own = self.seats_of(self.terms.seats[seat].player_id)
        seats = sorted(self.unready_seats(progress).intersection(own))
        return Readied(seats=seats) if seats else None

    def ruling_on_wait(
        self, progress: Progress, programs: set[int], overdue: bool
    ) -> Ruling | None:
        """While Ready is awaited nobody can lose: the match either starts or is aborted.

        `programs` are the seats at which a program is connected, which counts as pressing Ready.
        At the limit the match starts if someone is ready and two players are connected.
        """
        terms = self.terms
        if arrived := self.unready_seats(progress) & programs:
            return Readied(seats=sorted(arrived))
        if terms.people.issubset(progress.away_for(self.limits.deserted_seconds)):
            return End(reason=ABORTED)
        if not overdue:
            return None
        connected = terms.people.difference(progress.away_seconds)
        if progress.tally.ready and len({terms.seats[seat].player_id for seat in connected}) > 1:
            return Readied(seats=sorted(self.unready_seats(progress)))
        return End(reason=ABORTED)
