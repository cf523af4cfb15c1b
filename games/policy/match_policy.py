"""The site's rules around a match, as opposed to the game's rules inside it."""

from collections.abc import Collection
from functools import cached_property

from games.engine import FAIR, FULL, Audience, GameOptions, Json, PluralText, Refused, Text
from games.engine.common import (
    ABANDONED,
    ABORTED,
    TIMEOUT,
    TOO_LONG,
    End,
    Forfeit,
    Proposal,
    Ruling,
)
from games.engine.table import Table
from games.limits import Limits
from games.policy.terms import Role, Tally, Terms


class MatchPolicy:
    """A pure function of a match's terms, its log and who is present. Get one from `Match.policy`.

    Each `check_` method raises `Refused`, with the reason, for what is not allowed.
    """

    def __init__(self, terms: Terms, limits: Limits) -> None:
        self.terms = terms
        self.limits = limits
        self.waiting = terms.status == "waiting"
        self.playing = terms.status == "playing"
        self.over = terms.outcome is not None
        self.by_correspondence = bool(terms.control and terms.control.days)
        self.live_clock = bool(terms.control and not terms.control.days)
        self.bots = {number: seat.bot for number, seat in enumerate(terms.seats) if seat.bot}
        """The level of each seat that belongs to the computer."""

    @cached_property
    def options(self) -> GameOptions:
        options: GameOptions = self.terms.game.parse_options(self.terms.options)
        return options

    # Who may see what

    def seats_of(self, player_id: int | None) -> tuple[int, ...]:
        if player_id is None:
            return ()
        seats = enumerate(self.terms.seats)
        return tuple(number for number, seat in seats if seat.player_id == player_id)

    def spectators(self) -> str:
        """The match's setting, except that a rated match keeps its secrets until it ends."""
        terms = self.terms
        guarded = terms.rated and not self.over and terms.spectators == FULL
        return FAIR if guarded and terms.game.has_secrets(self.options) else terms.spectators

    def role_of(self, player_id: int | None) -> Role:
        """Raises `Refused` for someone who may not watch."""
        if seats := self.seats_of(player_id):
            return Role(seats, seats[0])
        if self.over:
            return Role((), FULL)
        setting = self.spectators()
        if setting == "none" and self.playing:
            raise Refused("no_spectators", Text("This match cannot be watched until it is over."))
        return Role((), FULL if setting == FULL else FAIR)

    def check_role(self, player_id: int | None, role: Role) -> None:
        """Whether a role that was given earlier still holds."""
        current = self.role_of(player_id)
        if current.seats != role.seats or role.audience not in (current.audience, FAIR):
            raise Refused("role_changed", Text("Your seat has changed."))

    def audience_for(self, player_id: int | None, wanted: str | None) -> Audience:
        """The caller's own audience. Any other can be had only once the match is over."""
        own = self.role_of(player_id).audience
        if wanted is None or wanted == str(own):
            return own
        if not self.over:
            raise Refused("forbidden", Text("Other views of a match open when it is over."))
        audiences: list[Audience] = [FULL, FAIR, *range(len(self.terms.seats))]
        for audience in audiences:
            if wanted == str(audience):
                return audience
        raise Refused("bad_request", Text("The audience is a seat's number, full or fair."))

    def view(self, table: Table, audience: Audience) -> Json:
        """While seats are open, any spectator may yet become a player, and so sees no secret."""
        return table.view(FAIR if audience == FULL and self.waiting else audience)

    def check_record(self) -> None:
        """A record holds the seed and every secret."""
        if not self.over:
            raise Refused("not_over", Text("The record is there once the match is over."))

    def check_analysis(self) -> None:
        """An analysis is worked out from every secret."""
        if not self.over:
            raise Refused("not_over", Text("The analysis is there once the match is over."))

    def seat_to_hint(self, player_id: int) -> int:
        """The seat for which this player may have a hint. Raises `Refused`."""
        seats = self.seats_of(player_id)
        if not seats:
            raise Refused(
                "forbidden", Text("Hints are for the match's player, not for spectators.")
            )
        if self.terms.rated:
            raise Refused("forbidden", Text("There are no hints in a rated match."))
        if self.terms.game.realtime:
            raise Refused("forbidden", Text("There are no hints in a real-time game."))
        if not all(seat.bot for number, seat in enumerate(self.terms.seats) if number != seats[0]):
            raise Refused("forbidden", Text("Hints are given only against the computer."))
        if not self.playing:
            raise Refused("match_over", Text("The match is over."))
        return seats[0]

    # Who may do what

    def check_in_play(self) -> None:
        if self.over:
            raise Refused("match_over", Text("The match is over."))
        if not self.playing:
            raise Refused("not_started", Text("Play begins when every seat is taken."))

    def proposals(self, table: Table) -> list[Proposal]:
        """What may be offered now."""
        proposals = table.proposals() if self.playing else []
        return [what for what in proposals if what != "takeback"] if self.terms.rated else proposals

    def can_abort(self, table: Table) -> bool:
        return self.playing and table.can_abort()

    def check_offer(self, seat: int, what: Proposal, tally: Tally) -> None:
        most = self.limits.offers_per_seat
        if what == "takeback" and self.terms.rated:
            raise Refused("bad_offer", Text("A rated match has no takebacks."))
        if what != "resume" and tally.offers[seat] >= most:
            why = PluralText(
                "You may make %(count)s offer in a match.",
                "You may make %(count)s offers in a match.",
                most,
            )
            raise Refused("bad_offer", why)

    def check_order(self, seat: int, tally: Tally) -> None:
        """Nobody may use up a real-time match's orders alone, and so turn a loss into a draw."""
        share = self.limits.match_orders // len(self.terms.seats)
        if tally.by_seat[seat] >= share:
            why = Text("A side may give %(share)s orders in this match.", share=f"{share:,}")
            raise Refused("too_many_orders", why)

    def automatic_answer(self, table: Table, bots: Collection[int]) -> tuple[int, Json] | None:
        """The next answer to an open offer that needs no person's choice, and the seat to give it.

        Bots decline draws and grant the rest. A person with several seats agrees at all of them.
        """
        seats = self.terms.seats
        for what, in_favour in table.offers.items():
            for seat in (seat for seat in table.voters() if seat not in in_favour):
                if seat in bots:
                    return seat, {"type": "decline" if what == "draw" else "offer", "what": what}
                if any(seats[seat].player_id == seats[other].player_id for other in in_favour):
                    return seat, {"type": "offer", "what": what}
        return None

    # When the server steps in

    def absence_seconds(self) -> float | None:
        """How long a player may be away before a bot stands in, or the win can be claimed."""
        if self.terms.game.realtime:
            return self.limits.stand_in_seconds
        return None if self.by_correspondence else self.limits.claim_seconds

    def idle_seconds(self, table: Table) -> float | None:
        """How long the next move is awaited, whatever the clocks say."""
        if self.terms.control is None:
            return self.limits.idle_seconds if table.moves else self.limits.unstarted_seconds
        if self.live_clock and not table.moves and not table.preparing:
            return self.limits.first_move_seconds
        return None

    def ruling_on_claim(self, claimant: int, gone: Collection[int], table: Table) -> Ruling:
        """`gone` are the seats that have been away for `absence_seconds`. Raises `Refused`."""
        if self.terms.game.realtime:
            raise Refused("bad_action", Text("A real-time match cannot be claimed."))
        if not (opponents := [seat for seat in gone if seat != claimant]):
            raise Refused("bad_claim", Text("Your opponent has not been gone long enough."))
        return self.ruling_on_absence(min(opponents), table)

    def ruling_on_absence(self, seat: int, table: Table) -> Ruling:
        return Forfeit(seat=seat, reason=ABANDONED) if table.moves else End(reason=ABORTED)

    def ruling_on_time(self, out_of_time: list[int], table: Table) -> Ruling:
        if len(out_of_time) > 1 or (self.by_correspondence and not table.moves):
            return End(reason=ABORTED)
        return Forfeit(seat=out_of_time[0], reason=TIMEOUT)

    def ruling_on_desertion(self, table: Table) -> Ruling:
        """Every person has left a real-time match."""
        return End(reason=ABANDONED if table.ticks else ABORTED)

    def ruling_on_length(self, table: Table, tally: Tally) -> Ruling | None:
        """Ends a match that has reached a limit on its length."""
        limits, game = self.limits, self.terms.game
        if game.realtime:
            seconds = table.ticks * game.tick_seconds(table.options)
            too_long = seconds >= limits.match_seconds or tally.entries >= limits.match_orders
        elif tally.entries >= limits.setup_actions and not table.moves and table.preparing:
            return End(reason=ABORTED)
        else:
            too_long = table.moves >= limits.match_moves
        return End(reason=TOO_LONG) if too_long else None

    # Which results count

    def counted_seats(self) -> list[int]:
        """The seats whose result goes into their player's record.

        Playing alone or at one screen counts for nothing, nor does a match that everyone left.
        """
        outcome, seats = self.terms.outcome, self.terms.seats
        if self.terms.status != "finished" or (len(seats) > 1 and outcome == ((), ABANDONED)):
            return []
        return [
            number
            for number, seat in enumerate(seats)
            if seat.player_id is not None and any(s.player_id != seat.player_id for s in seats)
        ]

    def changes_ratings(self) -> bool:
        everyone_counts = len(self.counted_seats()) == len(self.terms.seats)
        return self.terms.rated and everyone_counts and len(self.terms.game.teams(self.options)) > 1
