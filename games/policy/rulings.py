"""When the server ends a match, or takes a seat out of it."""

from games.engine.common import ABANDONED, ABORTED, TOO_LONG, End, Forfeit, Ruling
from games.engine.table import Table
from games.policy.base import PolicyBase
from games.policy.terms import Progress, Tally


class Rulings(PolicyBase):
    def awaits_first_move(self, table: Table) -> bool:
        """Whether a turn-based match is waiting for a side that has not moved yet."""
        return not table.moved.issuperset(table.to_act())

    def idle_seconds(self, table: Table) -> float | None:
        """How long the next move of a turn-based match is awaited, whatever the clocks say."""
        if self.terms.control is None:
            return self.limits.idle_seconds if table.own_moves else self.limits.unstarted_seconds
        if self.live_clock and self.awaits_first_move(table) and not table.preparing:
            return self.limits.first_move_seconds
        return None

    def ruling_against(self, seat: int, reason: str, progress: Progress) -> Ruling:
        """For a seat that ran out of time or stayed away. One that never moved does not lose.

        The match is aborted instead, unless others can play on in real time without it.
        """
        others_play_on = self.realtime and len(progress.table.to_act()) > 2
        if self.has_played(seat, progress) or others_play_on:
            return Forfeit(seat=seat, reason=reason)
        return End(reason=ABORTED)

    def ruling_on_absences(self, progress: Progress) -> Ruling | None:
        """In real time, a match ends once every person who is still in it has left.

        A rated or tournament match is forfeited by whoever stays away while others play, so that no
        stand-in wins anyone a rating or a point.
        """
        limits, table = self.limits, progress.table
        in_play = set(table.to_act())
        needed = self.terms.people & in_play or self.terms.people
        if needed.issubset(progress.away_for(limits.deserted_seconds)):
            return End(reason=ABANDONED if table.own_ticks else ABORTED)
        at_stake = self.terms.rated or self.terms.in_tournament
        if at_stake and in_play.difference(progress.away_for(limits.stand_in_seconds)):
            for seat in in_play.intersection(progress.away_for(limits.claim_seconds)):
                return self.ruling_against(seat, ABANDONED, progress)
        return None

    def ruling_on_length(self, table: Table, tally: Tally) -> Ruling | None:
        """Ends a match that has reached a limit on its length."""
        limits = self.limits
        if self.realtime:
            seconds = table.ticks * table.game.tick_seconds(table.options)
            too_long = seconds >= limits.match_seconds or tally.entries >= limits.match_orders
        elif tally.entries >= limits.setup_actions and not table.moves and table.preparing:
            return End(reason=ABORTED)
        else:
            too_long = table.moves >= limits.match_moves
        return End(reason=TOO_LONG) if too_long else None
