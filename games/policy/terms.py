"""What the policy is told about a match, and the roles that it gives out."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from games.engine import Audience, Json, Outcome, Refused, Text
from games.engine.game import AnyGame
from games.policy.time_control import Control


class SeatHolder(NamedTuple):
    """Who has a seat. An open seat has neither a player nor a bot, and is not `taken`."""

    taken: bool
    player_id: int | None
    bot: str

    @property
    def is_person(self) -> bool:
        return self.taken and not self.bot


@dataclass(frozen=True)
class Terms:
    """A match's row: how it is played, by whom, and how far it has got."""

    game: AnyGame
    options: Json
    control: Control | None
    rated: bool
    spectators: str
    """`full`, `fair` or `none`."""
    seats: tuple[SeatHolder, ...]
    status: str
    """`waiting`, `playing`, `finished` or `aborted`."""
    outcome: Outcome | None


@dataclass
class Tally:
    """Counts taken from a match's log."""

    entries: int = 0
    by_seat: Counter[int] = field(default_factory=Counter)
    offers: Counter[int] = field(default_factory=Counter)

    def count(self, seat: int | None, action: Json) -> None:
        self.entries += 1
        if seat is not None:
            self.by_seat[seat] += 1
            if action.get("type") == "offer" and action.get("what") != "resume":
                self.offers[seat] += 1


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
