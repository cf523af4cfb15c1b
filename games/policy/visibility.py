"""Who may see what."""

from functools import cached_property
from typing import NamedTuple

from games.engine import FAIR, FULL, Audience, Json, Refused, Text
from games.engine.common import ABANDONED, AGREED, RESIGNED, TIMEOUT
from games.engine.table import Table
from games.policy.base import PolicyBase

SECRETS_KEPT = Text("This match was not played out, so each side's secrets stay its own.")


class Role(NamedTuple):
    """The seats that someone holds, and the view that they get. A spectator holds none."""

    seats: tuple[int, ...]
    audience: Audience

    def check_seat(self, seat: int | None) -> None:
        """Raise `Refused` unless this role may act for `seat`. None means any seat of its own."""
        if not self.seats:
            raise Refused("spectator", Text("Spectators cannot act."))
        if seat is not None and seat not in self.seats:
            raise Refused("bad_seat", Text("That seat is not yours."))


class Team(NamedTuple):
    number: int
    seats: tuple[int, ...]


class Visibility(PolicyBase):
    def _has_secrets(self) -> bool:
        return self.terms.game.has_secrets(self.terms.parsed_options)

    @cached_property
    def keeps_secrets(self) -> bool:
        """Whether the match is over, but does not reveal what it hid.

        People reuse their setups. Nobody may learn one from a match that costs them no rating: one
        that was aborted, or given up before every side had moved. A fork that began after the setup
        has only those of a match that revealed them.
        """
        outcome, start = self.terms.outcome, self.terms.start
        if outcome is None or not self.terms.started or (start and not start.preparing):
            return False
        given_up = outcome.reason in (
            RESIGNED,
            TIMEOUT,
            ABANDONED,
            AGREED,
            *self.terms.game.forfeit_reasons,
        )
        unplayed = self.terms.status == "aborted" or (given_up and not self.every_side_played())
        return unplayed and self._has_secrets()

    @cached_property
    def hands_over(self) -> bool:
        """Whether one person holds every seat of a fork, whose sides pass the device round."""
        terms = self.terms
        if not (terms.start and terms.game.hand_over):
            return False
        return len(self.seats_of(terms.seats[0].player_id)) == len(terms.seats)

    @property
    def revealed(self) -> bool:
        """Whether anyone may now see everything."""
        return self.over and not self.keeps_secrets

    def spectators(self) -> str:
        """The match's setting, but `fair` for `full` where its secrets are guarded."""
        guarded = self.keeps_secrets if self.over else self.terms.rated and self._has_secrets()
        return FAIR if guarded and self.terms.spectators == FULL else self.terms.spectators

    @property
    def open_to_spectators(self) -> bool:
        """Whether it has spectators, as opposed to visitors who may yet take an open seat."""
        return self.over or self.terms.spectators != "none"

    def role_of(self, player_id: int | None) -> Role:
        """Raises `Refused` for someone who may not watch."""
        if seats := self.seats_of(player_id):
            return Role(seats, seats[0])
        if self.playing and not self.open_to_spectators:
            raise Refused("no_spectators", Text("This match cannot be watched until it is over."))
        sees_all = self.revealed or self.spectators() == FULL
        return Role((), FULL if sees_all else FAIR)

    def team_of(self, player_id: int | None) -> Team | None:
        """The team in which a player has allies. There is none while seats can still change."""
        seats = self.seats_of(player_id)
        if not seats or not self.terms.started:
            return None
        teams = self.terms.game.teams(self.terms.parsed_options)
        own = (Team(number, team) for number, team in enumerate(teams) if set(seats) < set(team))
        return next(own, None)

    def audience_for(self, player_id: int | None, wanted: str | None) -> Audience:
        """The view to replay for someone. Until the end, only their own or `fair`."""
        role = self.role_of(player_id)
        if wanted is None or wanted == str(role.audience):
            return role.audience
        if wanted == FAIR:
            return FAIR
        if not self.over:
            raise Refused("forbidden", Text("Other views of a match open when it is over."))
        audiences: list[Audience] = [FULL, *range(len(self.terms.seats))]
        audience = next((each for each in audiences if wanted == str(each)), None)
        if audience is None:
            raise Refused("bad_request", Text("The audience is a seat's number, full or fair."))
        if self.keeps_secrets and audience not in role.seats:
            raise Refused("forbidden", SECRETS_KEPT)
        return audience

    def view(self, table: Table, audience: Audience) -> Json:
        if self.keeps_secrets and table.outcome:
            return table.view_as_aborted(audience)
        if self.hands_over and self.playing and isinstance(audience, int):
            return table.view(min(table.to_act(), default=audience))
        # While seats are open, any spectator may yet become a player.
        return table.view(FAIR if audience == FULL and self.waiting else audience)

    def check_record(self) -> None:
        if not self.over:
            raise Refused("not_over", Text("The record is there once the match is over."))

    def check_analysis(self) -> None:
        """An analysis is worked out from every secret."""
        if not self.over:
            raise Refused("not_over", Text("The analysis is there once the match is over."))
        if self.realtime:
            raise Refused("no_analysis", Text("Only turn-based matches are analysed."))
        if self.keeps_secrets:
            raise Refused("forbidden", SECRETS_KEPT)

    def check_fork(self) -> None:
        """A fork holds every secret of its source, and its creator may take any side."""
        if not self.over:
            raise Refused("not_over", Text("You can play on from a match once it is over."))
        if self.keeps_secrets:
            raise Refused("forbidden", SECRETS_KEPT)

    def seat_to_hint(self, player_id: int) -> int:
        """The seat for which this player may have a hint. Raises `Refused`."""
        seats = self.seats_of(player_id)
        if not seats:
            why = Text("Hints are for the match's player, not for spectators.")
            raise Refused("forbidden", why)
        if self.terms.rated:
            raise Refused("forbidden", Text("There are no hints in a rated match."))
        if self.realtime:
            raise Refused("forbidden", Text("There are no hints in a real-time game."))
        if self.terms.in_tournament:
            raise Refused("forbidden", Text("There are no hints in a tournament."))
        if len(self.terms.bots) < len(self.terms.seats) - 1:
            raise Refused("forbidden", Text("Hints are given only against the computer."))
        if not self.playing:
            raise Refused("match_over", Text("The match is over."))
        return seats[0]
