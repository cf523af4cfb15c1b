"""How each piece has behaved, read from the events. It can always be rebuilt from them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from games.engine import Json, Situation
from games.stratego.board import NEIGHBOURS, SQUARES
from games.stratego.bots.bitboards import distance_table
from games.stratego.bots.ranks import NUMBERS, SCOUT

Behaviour = Literal["approached", "neared", "backed", "spared", "fled"]
Shuttle = tuple[int, int, int]
"""A side's last move, and how many moves running have gone between those two squares."""
NO_SHUTTLE: Shuttle = (-1, -1, 0)


@dataclass(slots=True)
class PieceHistory:
    """What both players know of a piece that has moved or fought."""

    seat: int
    origin: int
    rank: int | None = None
    behaviour: list[tuple[Behaviour, int]] = field(default_factory=list)
    """What it did, while hidden, about an opposing piece of a known rank."""

    def note(self, behaviour: Behaviour, rank: int) -> None:
        if self.rank is None and (behaviour, rank) not in self.behaviour:
            self.behaviour.append((behaviour, rank))


@dataclass
class History:
    pieces: dict[int, PieceHistory] = field(default_factory=dict)
    """By the square that the piece is on now."""
    fallen: dict[int, int] = field(default_factory=dict)
    """The rank of each fallen piece, by its origin."""
    shuttles: list[Shuttle] = field(default_factory=lambda: [NO_SHUTTLE, NO_SHUTTLE])
    visits: Counter[tuple[int, int]] = field(default_factory=Counter)
    """Since the last fight: how often the piece from an origin has stepped on to a square."""
    pursuits: Counter[tuple[int, int]] = field(default_factory=Counter)
    """Since the last fight: how often the piece from an origin has closed in on another."""
    read: int = 0

    def origin(self, square: int) -> int:
        past = self.pieces.get(square)
        return past.origin if past else square

    def add(self, event: Json) -> None:
        seat, source, target = event["seat"], SQUARES[event["from"]], SQUARES[event["to"]]
        back = self.shuttles[seat][:2] == (target, source)
        self.shuttles[seat] = source, target, self.shuttles[seat][2] + 1 if back else 1
        mover = self.pieces.pop(source, None) or PieceHistory(seat, source)
        if event.get("scout"):
            mover.rank = SCOUT
        if fight := event.get("fight"):
            self._fight(mover, target, fight)
        else:
            self._step(mover, source, target)

    def _fight(self, attacker: PieceHistory, square: int, fight: Json) -> None:
        defender = self.pieces.pop(square, None) or PieceHistory(1 - attacker.seat, square)
        for role, past in (("attacker", attacker), ("defender", defender)):
            past.rank = NUMBERS[fight[role]]
            if fight["result"] == role:
                self.pieces[square] = past
            else:
                self.fallen[past.origin] = past.rank
        self.visits.clear()
        self.pursuits.clear()

    def _step(self, mover: PieceHistory, source: int, target: int) -> None:
        for rank in self._known_beside(source, 1 - mover.seat):
            mover.note("fled", rank)
        for rank in self._known_beside(target, 1 - mover.seat):
            mover.note("approached", rank)
        steps = distance_table(0)[target]
        for square, other in self.pieces.items():
            if other.seat != mover.seat:
                if steps[square] <= 2:
                    self.pursuits[mover.origin, other.origin] += 1
                if (
                    other.rank is not None
                    and steps[square] == 2 < distance_table(0)[source][square]
                ):
                    backs = any(
                        (friend := self.pieces.get(between)) and friend.seat == mover.seat
                        for between in NEIGHBOURS[square]
                        if steps[between] == 1
                    )
                    mover.note("backed" if backs else "neared", other.rank)
            elif other.rank is None:
                for rank in self._known_beside(square, 1 - mover.seat):
                    other.note("spared", rank)
        self.pieces[target] = mover
        self.visits[mover.origin, target] += 1

    def _known_beside(self, square: int, seat: int) -> list[int]:
        return [
            other.rank
            for neighbour in NEIGHBOURS[square]
            if (other := self.pieces.get(neighbour))
            and other.seat == seat
            and other.rank is not None
        ]


def read_history(situation: Situation) -> History:
    """The history so far. Only the events that are new to the bot's memory are read."""
    history: History = situation.memory.setdefault("history", History())
    for event in situation.events[history.read :]:
        if event["type"] == "move":
            history.add(event)
    history.read = len(situation.events)
    return history
