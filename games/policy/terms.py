"""What the policy is told about a match."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from games.engine import GameOptions, Json, Outcome
from games.engine.game import AnyGame
from games.engine.table import Table
from games.policy.time_control import Control


class SeatHolder(NamedTuple):
    """These fields of a `Seat`. The last two are set when the match ends."""

    taken: bool
    player_id: int | None
    bot: str
    by_program: bool
    never_moved: bool
    left: bool


class Start(NamedTuple):
    """Where the players of a fork take over: the table just after its ruling `play_on`."""

    entries: int
    ticks: int
    moves: int
    to_act: list[int]
    preparing: bool


@dataclass(frozen=True)
class Terms:
    """A match's row: how it is played, by whom, and how far it has got."""

    game: AnyGame
    options: Json
    control: Control | None
    rated: bool
    ready: bool
    """Play waits for each person to press Ready."""
    spectators: str
    """`full`, `fair` or `none`."""
    seats: tuple[SeatHolder, ...]
    status: str
    """`waiting`, `playing`, `finished` or `aborted`."""
    started: bool
    """Play began on this site. Not so for an uploaded record, or a challenge that was declined."""
    stopped_by_site: bool
    """An admin has aborted it, or its game's code keeps failing."""
    outcome: Outcome | None
    in_tournament: bool = False
    start: Start | None = None
    """Set for a fork: a match that plays on from another's step, or from an edited position."""

    @cached_property
    def parsed_options(self) -> GameOptions:
        options: GameOptions = self.game.parse_options(self.options)
        return options

    @cached_property
    def people(self) -> frozenset[int]:
        """The seats that people have taken."""
        return frozenset(n for n, seat in enumerate(self.seats) if seat.taken and not seat.bot)

    @cached_property
    def alone(self) -> bool:
        """Whether a delay holds up nobody else: no other player, and no tournament."""
        players = {self.seats[seat].player_id for seat in self.people}
        return len(players) < 2 and not self.in_tournament

    @cached_property
    def bots(self) -> dict[int, str]:
        """The level of each seat that belongs to the computer."""
        return {number: seat.bot for number, seat in enumerate(self.seats) if seat.bot}


@dataclass
class Tally:
    """Counts taken from a match's log."""

    entries: int = 0
    by_seat: Counter[int] = field(default_factory=Counter)
    offers: Counter[int] = field(default_factory=Counter)
    acted_in_person: set[int] = field(default_factory=set)
    """The seats whose own player, and not a bot standing in, has sent a game's action."""
    left: set[int] = field(default_factory=set)
    """The seats that resigned, aborted or forfeited."""
    ready: set[int] = field(default_factory=set)
    """The seats that pressed Ready, or that the match started without."""

    def count(self, seat: int | None, action: Json, in_person: bool) -> None:
        self.entries += 1
        kind = action.get("type")
        if seat is None:
            if kind == "forfeit":
                self.left.add(action["seat"])
            elif kind == "readied":
                self.ready.update(action["seats"])
            elif kind == "play_on":  # What came before was done by other players.
                for counted in (self.offers, self.acted_in_person, self.left, self.ready):
                    counted.clear()
            return
        self.by_seat[seat] += 1
        if kind in ("resign", "abort"):
            self.left.add(seat)
        elif kind == "offer":
            self.offers[seat] += action["what"] != "resume" and not action.get("accept")
        elif kind != "decline" and in_person:
            self.acted_in_person.add(seat)


class Progress(NamedTuple):
    """A live match's log, and who is present."""

    table: Table
    tally: Tally
    away_seconds: dict[int, float]
    """For each person's seat with no socket: how long it has been missed."""

    def away_for(self, seconds: float) -> Collection[int]:
        return [seat for seat, away in self.away_seconds.items() if away >= seconds]
