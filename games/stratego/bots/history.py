"""How each piece has behaved, read from the events. It can always be rebuilt from them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from games.engine import Json, Situation
from games.stratego.board import NEIGHBOURS, SQUARES
from games.stratego.bots.ranks import NUMBERS, SCOUT
from games.stratego.bots.terrain import distance_table

Conduct = Literal["approached", "neared", "backed", "spared", "fled"]
Shuttle = tuple[int, int, int]
"""A side's last move, and how many moves running have gone between those two squares."""
NO_SHUTTLE: Shuttle = (-1, -1, 0)


@dataclass(slots=True)
class Dossier:
    """What both players know of a piece that has moved or fought."""

    seat: int
    origin: int
    rank: int | None = None
    conduct: list[tuple[Conduct, int]] = field(default_factory=list)
    """What it did, while hidden, about an opposing piece of a known rank."""

    def note(self, conduct: Conduct, rank: int) -> None:
        if self.rank is None and (conduct, rank) not in self.conduct:
            self.conduct.append((conduct, rank))


@dataclass
class History:
    dossiers: dict[int, Dossier] = field(default_factory=dict)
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
        dossier = self.dossiers.get(square)
        return dossier.origin if dossier else square

    def add(self, event: Json) -> None:
        seat, source, target = event["seat"], SQUARES[event["from"]], SQUARES[event["to"]]
        back = self.shuttles[seat][:2] == (target, source)
        self.shuttles[seat] = source, target, self.shuttles[seat][2] + 1 if back else 1
        mover = self.dossiers.pop(source, None) or Dossier(seat, source)
        if event.get("scout"):
            mover.rank = SCOUT
        if fight := event.get("fight"):
            self._fight(mover, target, fight)
        else:
            self._step(mover, source, target)

    def _fight(self, attacker: Dossier, square: int, fight: Json) -> None:
        defender = self.dossiers.pop(square, None) or Dossier(1 - attacker.seat, square)
        for role, dossier in (("attacker", attacker), ("defender", defender)):
            dossier.rank = NUMBERS[fight[role]]
            if fight["result"] == role:
                self.dossiers[square] = dossier
            else:
                self.fallen[dossier.origin] = dossier.rank
        self.visits.clear()
        self.pursuits.clear()

    def _step(self, mover: Dossier, source: int, target: int) -> None:
        for rank in self._known_beside(source, 1 - mover.seat):
            mover.note("fled", rank)
        for rank in self._known_beside(target, 1 - mover.seat):
            mover.note("approached", rank)
        steps = distance_table(0)[target]
        for square, other in self.dossiers.items():
            if other.seat != mover.seat:
                if steps[square] <= 2:
                    self.pursuits[mover.origin, other.origin] += 1
                if (
                    other.rank is not None
                    and steps[square] == 2 < distance_table(0)[source][square]
                ):
                    backs = any(
                        (friend := self.dossiers.get(between)) and friend.seat == mover.seat
                        for between in NEIGHBOURS[square]
                        if steps[between] == 1
                    )
                    mover.note("backed" if backs else "neared", other.rank)
            elif other.rank is None:
                for rank in self._known_beside(square, 1 - mover.seat):
                    other.note("spared", rank)
        self.dossiers[target] = mover
        self.visits[mover.origin, target] += 1

    def _known_beside(self, square: int, seat: int) -> list[int]:
        return [
            other.rank
            for neighbour in NEIGHBOURS[square]
            if (other := self.dossiers.get(neighbour))
            and other.seat == seat
            and other.rank is not None
        ]


def recall(situation: Situation) -> History:
    """The history so far. Only the events that are new to the bot's memory are read."""
    history: History = situation.memory.setdefault("history", History())
    for event in situation.events[history.read :]:
        if event["type"] == "move":
            history.add(event)
    history.read = len(situation.events)
    return history
