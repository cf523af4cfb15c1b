"""What all parts of `MatchPolicy` ask about a match."""

from games.limits import Limits
from games.policy.terms import Progress, Terms


class PolicyBase:
    def __init__(self, terms: Terms, limits: Limits) -> None:
        self.terms = terms
        self.limits = limits
        self.waiting = terms.status == "waiting"
        self.playing = terms.status == "playing"
        self.over = terms.outcome is not None
        self.realtime = terms.game.realtime
        self.by_correspondence = bool(terms.control and terms.control.days)
        self.live_clock = bool(terms.control and not terms.control.days)

    def seats_of(self, player_id: int | None) -> tuple[int, ...]:
        if player_id is None:
            return ()
        seats = enumerate(self.terms.seats)
        return tuple(number for number, seat in seats if seat.player_id == player_id)

    def unready_seats(self, progress: Progress) -> frozenset[int]:
        """The seats that the start is waiting for. Bots and bot accounts are always ready."""
        terms = self.terms
        if not terms.ready or not self.playing or progress.table.own_ticks:
            return frozenset()
        asked = frozenset(seat for seat in terms.people if not terms.seats[seat].by_program)
        return asked - progress.tally.ready - progress.tally.left

    def has_played(self, seat: int, progress: Progress) -> bool:
        """Whether the seat has made a move. A setup is not one, nor is a stand-in's order."""
        if self.realtime and seat not in self.terms.bots:
            return seat in progress.tally.acted_in_person
        return seat in progress.table.moved

    def every_side_played(self) -> bool:
        """For a match that is over."""
        return not any(seat.never_moved for seat in self.terms.seats)
