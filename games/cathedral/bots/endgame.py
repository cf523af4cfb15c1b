"""Perfect play, once few enough placements remain to try them all."""

from games.cathedral.bots.evaluation import margin
from games.cathedral.bots.search import Choice, OutOfWork, Ranked
from games.cathedral.buildings import STOCK_SQUARES, Piece
from games.cathedral.filling import best_filling, is_uncontested
from games.cathedral.position import Position
from games.engine.analyst import best_first

MOST_CONTESTED = 14
"""With more unclaimed squares than this, a solution is too unlikely to be worth the try."""
_INFINITY = STOCK_SQUARES + 1


def solve(position: Position, work: int) -> Choice | None:
    """The move with the best final margin against any defence, or None if that is too much work."""
    if _too_open(position):
        return None
    solver, best = _Solver(work), None
    try:
        for piece in _ordered(position):
            floor = int(best.value) if best else -_INFINITY
            if (value := solver.value_after(position, piece, floor, _INFINITY)) > floor:
                best = Choice(piece, value)
    except OutOfWork:
        return None
    return best


def solved_moves(position: Position, work: int, most: int, asked: Piece | None) -> Ranked | None:
    """The final margins of the `most` best moves and of `asked`, or None as for `solve`."""
    if _too_open(position):
        return None
    solver = _Solver(work)

    def value_of(piece: Piece, floor: float) -> float:
        return solver.value_after(position, piece, int(max(floor, -_INFINITY)), _INFINITY)

    try:
        best = best_first(_ordered(position), value_of, most)[:most]
    except OutOfWork:
        return None
    solver = _Solver(work)
    try:
        return best, value_of(asked, -_INFINITY) if asked else None
    except OutOfWork:
        return best, None


def _too_open(position: Position) -> bool:
    light, dark = position.territory
    return (position.empty ^ light ^ dark).bit_count() > MOST_CONTESTED


def _ordered(position: Position) -> list[Piece]:
    """Every placement, those that take most unclaimed ground first."""
    unclaimed = ~position.territory[position.turn]
    return sorted(position.placements(), key=lambda piece: -(piece.mask & unclaimed).bit_count())


class _Solver:
    def __init__(self, work: int) -> None:
        self._work = work
        self._bounds: dict[tuple[object, ...], tuple[int, int]] = {}

    def value_after(self, position: Position, piece: Piece, alpha: int, beta: int) -> int:
        """The final margin for the side that makes this placement."""
        self._spend(1)
        after = position.after(piece)
        if after.turn == position.turn:
            return self._value(after, alpha, beta)
        return -self._value(after, -beta, -alpha)

    def _spend(self, work: int) -> None:
        self._work -= work
        if self._work < 0:
            raise OutOfWork

    def _value(self, position: Position, alpha: int, beta: int) -> int:
        lead = -margin(position) if position.turn else margin(position)
        if position.over:
            return lead
        key = (position[:-1], frozenset(piece.mask for piece in position.pieces))
        if key not in self._bounds and is_uncontested(position):
            lead += self._filled(position, position.turn)
            lead -= self._filled(position, 1 - position.turn)
            self._bounds[key] = lead, lead
        low, high = self._bounds.get(key, (-_INFINITY, _INFINITY))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        best = -_INFINITY
        for piece in _ordered(position):
            best = max(best, self.value_after(position, piece, max(alpha, best), beta))
            if best >= beta:
                break
        self._bounds[key] = (best if best > alpha else low, best if best < beta else high)
        return best

    def _filled(self, position: Position, seat: int) -> int:
        filling = best_filling(position, seat)
        if not filling.proven:
            raise OutOfWork
        self._spend(filling.tries // 2)
        return filling.squares
