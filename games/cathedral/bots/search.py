"""Alpha-beta over the most promising placements, deepened until the work runs out."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf
from operator import itemgetter
from typing import NamedTuple

from games.cathedral.bots.evaluation import evaluate
from games.cathedral.buildings import Piece
from games.cathedral.filling import best_filling
from games.cathedral.position import Position
from games.engine.analyst import best_first

ROOT_WIDTH = 24
WIDTH = 5
ENOUGH_CANDIDATES = 120
"""With this many placements of larger buildings, smaller ones are not looked at."""
KILLERS = 6


class OutOfWork(Exception):
    pass


class Choice(NamedTuple):
    piece: Piece
    value: float
    """In squares, for the side to move."""


Ranked = tuple[list[tuple[Piece, float]], float | None]
"""The best placements with their values, and the value of one that was asked about."""


class Child(NamedTuple):
    value: float
    """For Light."""
    piece: Piece
    position: Position


def candidates(position: Position) -> list[Piece]:
    """The placements worth a look: large buildings first, and own territory last of all."""
    seat = position.turn
    room, land = position.room(seat), position.territory[seat]
    found: list[Piece] = []
    size = 0
    for building in reversed(position.playable()):
        if building.size != size and len(found) >= ENOUGH_CANDIDATES:
            break
        size = building.size
        found += [piece for piece in building.placements(room) if piece.mask & ~land]
    return found or [best_filling(position, seat).pieces[0]]


class Search:
    """One decision's search. `work` is how many positions it may evaluate."""

    def __init__(self, work: float) -> None:
        self.work = work
        self._children: dict[tuple[object, ...], list[Child]] = {}
        self._killers: tuple[list[Piece], list[Piece]] = ([], [])

    def best(
        self, position: Position, max_depth: int, noise: Callable[[], float] = lambda: 0.0
    ) -> Choice:
        """The best placement. Each candidate is looked at once, however little work is allowed."""
        sign = _sign(position)
        ranked = [(sign * c.value + noise(), c) for c in self._expand(position)]
        ranked = sorted(ranked, key=itemgetter(0), reverse=True)[:ROOT_WIDTH]
        choice = Choice(ranked[0][1].piece, ranked[0][0])
        with suppress(OutOfWork):
            for depth in range(1, max_depth):
                alpha, searched = -inf, []
                for _, child in ranked:
                    value = self._value_after(child, position, depth, alpha, inf)
                    searched.append((value, child))
                    # The last depth's best comes first, so a half-finished depth is still sound.
                    if value > alpha:
                        alpha, choice = value, Choice(child.piece, value)
                ranked = sorted(searched, key=itemgetter(0), reverse=True)
        return choice

    def ranked(self, position: Position, max_depth: int, most: int, asked: Piece | None) -> Ranked:
        """As `best` searches, but every value is from the last depth that was finished."""

        def value_of(depth: int, child: Child, floor: float) -> float:
            return self._value_after(child, position, depth, floor, inf)

        children = self._expand(position)[:ROOT_WIDTH]
        with suppress(OutOfWork):
            for depth in range(max_depth):
                ranked, finished = best_first(children, partial(value_of, depth), most), depth
                children = [child for child, _ in ranked]
        best = [(child.piece, value) for child, value in ranked[:most]]
        if asked is None or asked in dict(best):
            return best, dict(best)[asked] if asked else None
        self.work = inf
        after = position.after(asked)
        return best, value_of(finished, Child(evaluate(after), asked, after), -inf)

    def _value_after(
        self, child: Child, parent: Position, depth: int, alpha: float, beta: float
    ) -> float:
        """A child's value for the side that moved to it, which may be to move again."""
        if not depth or child.position.over:
            return _sign(parent) * child.value
        if child.position.turn == parent.turn:
            return self._value(child.position, depth, alpha, beta)
        return -self._value(child.position, depth, -beta, -alpha)

    def _value(self, position: Position, depth: int, alpha: float, beta: float) -> float:
        self.work -= 1
        if self.work < 0:
            raise OutOfWork
        if depth == 1 and (refuted := self._refute(position, beta)) is not None:
            return refuted
        best = -inf
        children = self._expand(position)[:WIDTH]
        for child in children:
            best = max(best, self._value_after(child, position, depth - 1, max(alpha, best), beta))
            if best >= beta:
                break
        killers = self._killers[position.turn]
        if children[0].piece not in killers:
            killers[:] = [children[0].piece, *killers[: KILLERS - 1]]
        return best

    def _refute(self, position: Position, beta: float) -> float | None:
        """Tries what was best in other lines, which often spares listing every placement."""
        seat = position.turn
        barred = ~position.room(seat)
        for piece in self._killers[seat]:
            if not piece.mask & barred and piece.building in position.stock[seat]:
                self.work -= 1
                if (value := _sign(position) * evaluate(position.after(piece))) >= beta:
                    return value
        return None

    def _expand(self, position: Position) -> list[Child]:
        """The candidates, best first by `evaluate`. Only those that can be searched are kept."""
        key = position[:-1]
        if (children := self._children.get(key)) is None:
            children = [
                Child(evaluate(after), piece, after)
                for piece in candidates(position)
                for after in [position.after(piece)]
            ]
            self.work -= len(children)
            children.sort(key=itemgetter(0), reverse=position.turn == 0)
            self._children[key] = children[:WIDTH]
        return children


def _sign(position: Position) -> int:
    return -1 if position.turn else 1
