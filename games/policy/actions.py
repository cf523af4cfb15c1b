"""Who may do what, and when. The `Table` has the last word on the actions that it logs."""

from collections.abc import Collection

from games.engine import Json, PluralText, Refused, Text
from games.engine.common import Offer, Proposal
from games.engine.table import Table
from games.policy.base import PolicyBase
from games.policy.terms import Progress, Tally


class Actions(PolicyBase):
    def check_in_play(self) -> None:
        if self.over:
            raise Refused("match_over", Text("The match is over."))
        if not self.playing:
            raise Refused("not_started", Text("Play begins when every seat is taken."))

    def check_abort(self) -> None:
        if self.terms.in_tournament:
            why = Text("A tournament match cannot be aborted. You can resign.")
            raise Refused("forbidden", why)

    def allowed(self, progress: Progress) -> dict[str, list[str]]:
        """What each person's seat may do now: `abort`, `resign`, `claim`, `ready`, and offers."""
        if not self.playing:
            return {}
        table, away = progress.table, progress.away_seconds
        proposals, voters, by_seat = self.proposals(progress), table.voters(), {}
        unready = self.unready_seats(progress)
        for seat in self.terms.people.intersection(voters):
            may_abort = table.may_abort(seat) and not self.terms.in_tournament
            allowed = ["abort", "resign"] if may_abort else ["resign"]
            if away and self._claimable(seat, progress):
                allowed.append("claim")
            if seat in unready:
                allowed.append("ready")
            by_seat[str(seat)] = [*allowed, *self._may_offer(seat, proposals, progress)]
        return by_seat

    def is_routine(self, progress: Progress) -> bool:
        """Whether a turn-based match is at a point where no move changes what is `allowed`."""
        table = progress.table
        if self.realtime or not self.playing or table.game.takebacks:
            return False
        return len(table.moved) == table.seats and not table.offers and not progress.away_seconds

    def _may_offer(
        self, seat: int, proposals: list[Proposal], progress: Progress
    ) -> list[Proposal]:
        return [
            what
            for what in proposals
            if progress.table.may_offer(seat, what)
            and not self._out_of_offers(seat, what, progress)
        ]

    # Offers

    def proposals(self, progress: Progress) -> list[Proposal]:
        """The kinds of offer that the match has at present."""
        if not self.playing or self.unready_seats(progress):
            return []
        proposals = progress.table.proposals()
        if self.terms.rated or self.terms.in_tournament:
            return [what for what in proposals if what != "takeback"]
        return proposals

    def _out_of_offers(self, seat: int, what: Proposal, progress: Progress) -> bool:
        """Accepting and resuming are always possible."""
        used_up = progress.tally.offers.get(seat, 0) >= self._most_offers(what)
        return used_up and what != "resume" and what not in progress.table.offers

    def _most_offers(self, what: Proposal) -> int:
        """Pauses that hold up nobody else are bounded only by the length of the log."""
        if what == "pause" and self.terms.alone:
            return self.limits.match_orders
        return self.limits.offers_per_seat

    def check_offer(self, seat: int, what: Proposal, progress: Progress) -> None:
        if self.unready_seats(progress):
            raise Refused("bad_offer", Text("Nothing can be offered until everyone is ready."))
        if what == "takeback" and self.terms.rated:
            raise Refused("bad_offer", Text("A rated match has no takebacks."))
        if what == "takeback" and self.terms.in_tournament:
            raise Refused("bad_offer", Text("A tournament match has no takebacks."))
        if self._out_of_offers(seat, what, progress):
            why = PluralText(
                "You may make %(count)s offer in a match.",
                "You may make %(count)s offers in a match.",
                self._most_offers(what),
            )
            raise Refused("bad_offer", why)

    def offering_seat(self, seat: int, offer: Offer, table: Table) -> int:
        """At one screen, a takeback undoes the last move, whichever side asks for it."""
        mover, seats = table.standing_movers()[-1:], self.terms.seats
        if (
            offer.what == "takeback"
            and mover
            and seats[mover[0]].player_id == seats[seat].player_id
        ):
            return mover[0]
        return seat

    def automatic_answer(self, table: Table, bots: Collection[int]) -> tuple[int, Json] | None:
        """The next answer to an open offer that needs no person's choice, and the seat to give it.

        Bots decline draws and grant the rest. A person with several seats agrees at all of them.
        """
        seats = self.terms.seats
        for what, in_favour in table.offers.items():
            accept = {"type": "offer", "what": what, "accept": True}
            for seat in (seat for seat in table.voters() if seat not in in_favour):
                if seat in bots:
                    return seat, {"type": "decline", "what": what} if what == "draw" else accept
                if any(seats[seat].player_id == seats[other].player_id for other in in_favour):
                    return seat, accept
        return None

    def pause_is_over(self, seconds: float, progress: Progress) -> bool:
        """A pause ends by itself, but one that holds up nobody lasts while its player stays."""
        if self.terms.alone:
            seconds = min(seconds, max(progress.away_seconds.values(), default=0))
        return seconds > self.limits.pause_seconds

    # Absences

    def absence_seconds(self) -> float | None:
        """How long play waits for an absent player before a bot stands in, or a claim opens."""
        if self.realtime:
            return self.limits.stand_in_seconds
        return None if self.by_correspondence else self.limits.claim_seconds

    def missed_seats(self, progress: Progress) -> tuple[int, ...]:
        """The seats whose absence matters now: those that play is waiting for."""
        held = progress.table.paused or self.unready_seats(progress)
        return progress.table.to_act() if self.playing and not held else ()

    def _claimable(self, claimant: int, progress: Progress) -> list[int]:
        seconds, awaited = self.absence_seconds(), progress.table.to_act()
        if self.realtime or seconds is None or claimant in awaited:
            return []
        return [seat for seat in progress.away_for(seconds) if seat in awaited]

    def claimed_seat(self, claimant: int, progress: Progress) -> int:
        """The absent opponent against whom a claim succeeds. Raises `Refused`."""
        if self.realtime:
            raise Refused("bad_action", Text("A real-time match cannot be claimed."))
        if self.by_correspondence:
            raise Refused("bad_claim", Text("By correspondence, only the deadline ends a match."))
        if claimant in progress.table.to_act():
            raise Refused(
                "bad_claim", Text("Play is waiting for you, so there is nothing to claim.")
            )
        if not (gone := self._claimable(claimant, progress)):
            raise Refused("bad_claim", Text("Your opponent has not been gone long enough."))
        return min(gone)

    # Orders

    def check_order(self, seat: int, tally: Tally) -> None:
        """Nobody may use up a real-time match's orders alone, and so turn a loss into a draw."""
        share = self.limits.match_orders // len(self.terms.seats)
        if tally.by_seat[seat] >= share:
            why = Text("A side may give %(share)s orders in this match.", share=f"{share:,}")
            raise Refused("too_many_orders", why)
