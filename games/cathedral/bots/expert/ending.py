"""Perfect play in the ending, with the shortcuts that hold once no piece can be captured."""

from collections import Counter

from games.cathedral.board import TOWN, regions
from games.cathedral.bots.evaluation import margin
from games.cathedral.bots.search import Choice, OutOfWork
from games.cathedral.buildings import STOCK_SQUARES, STOCKS, Piece, Stock
from games.cathedral.filling import Filling, fill_room, is_uncontested, reach, upper_bound
from games.cathedral.position import Position, lone_piece

_INFINITY = STOCK_SQUARES + 1
POSITION_WORK = 8
TRY_WORK = 3
"""What a position and a try at a filling cost, in evaluations."""


class Ending:
    """One decision's alpha-beta search to the end of the game. Values are final margins."""

    def __init__(self, work: float) -> None:
        self.work = work
        self._bounds: dict[tuple[object, ...], tuple[int, int]] = {}
        self._fillings: dict[tuple[Stock, int], Filling] = {}
        self._cutoffs: Counter[Piece] = Counter()

    def solve(self, position: Position) -> Choice | None:
        """The best move against any defence, or None if the work runs out."""
        try:
            value, piece = self._best(position, -_INFINITY, _INFINITY, may_pass=True)
        except OutOfWork:
            return None
        return Choice(piece, value) if piece else None

    def _value(self, position: Position, alpha: int, beta: int, *, may_pass: bool = True) -> int:
        """For the side to move. Outside the window, it is only a bound."""
        self._spend(POSITION_WORK)
        key = (position[:-1], frozenset(piece.mask for piece in position.pieces))
        low, high = self._bounds[key] = self._bounds.get(key) or self._first_bounds(position)
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        alpha, beta = max(alpha, low), min(beta, high)
        best, _ = self._best(position, alpha, beta, may_pass=may_pass)
        self._bounds[key] = (best if best > alpha else low, best if best < beta else high)
        return best

    def _best(
        self, position: Position, alpha: int, beta: int, *, may_pass: bool
    ) -> tuple[int, Piece | None]:
        seat, best, choice = position.turn, -_INFINITY, None
        outside, inside = self._placements(position)
        for pieces in (outside, inside):
            if pieces is inside and inside and may_pass and _is_safe(position):
                # Building on one's own ground is at best as good as keeping the choice for later.
                passed, floor = position._replace(turn=1 - seat), max(alpha, best)
                limit = -self._value(passed, -beta, -floor, may_pass=False)
                if limit <= floor:
                    return max(best, limit), choice
                beta = min(beta, limit)
            for piece in pieces:
                after, floor = position.after(piece), max(alpha, best)
                if after.turn == seat:
                    value = self._value(after, floor, beta)
                else:
                    value = -self._value(after, -beta, -floor)
                if value > best:
                    best, choice = value, piece
                if best >= beta:
                    self._cutoffs[piece] += 1
                    return best, choice
        return best, choice

    def _placements(self, position: Position) -> tuple[list[Piece], list[Piece]]:
        """Those that take unclaimed ground and those that do not, the likeliest first."""
        unclaimed, cutoffs = ~position.territory[position.turn], self._cutoffs
        pieces = sorted(
            position.placements(),
            key=lambda p: (cutoffs.get(p, 0), (p.mask & unclaimed).bit_count(), p.building.size),
            reverse=True,
        )
        self._spend(len(pieces) / 10)
        outside = [piece for piece in pieces if piece.mask & unclaimed]
        return outside, [piece for piece in pieces if not piece.mask & unclaimed]

    def _first_bounds(self, position: Position) -> tuple[int, int]:
        seat = position.turn
        lead = -margin(position) if seat else margin(position)
        if position.over:
            return lead, lead
        if is_uncontested(position):
            own, theirs = (
                self._filling(position.stock[s], position.room(s)) for s in (seat, 1 - seat)
            )
            if not (own.proven and theirs.proven):
                raise OutOfWork
            return (lead + own.squares - theirs.squares,) * 2
        if not _is_safe(position):
            return -_INFINITY, _INFINITY
        least = [self._filling(position.stock[s], position.territory[s]).squares for s in (0, 1)]
        most = [upper_bound(position.stock[s], position.room(s)) for s in (0, 1)]
        return lead + least[seat] - most[1 - seat], lead + most[seat] - least[1 - seat]

    def _filling(self, stock: Stock, room: int) -> Filling:
        if (stock, room) not in self._fillings:
            self._fillings[stock, room] = filling = fill_room(stock, room)
            self._spend(TRY_WORK * filling.tries)
        return self._fillings[stock, room]

    def _spend(self, work: float) -> None:
        self.work -= work
        if self.work < 0:
            raise OutOfWork


def _is_safe(position: Position) -> bool:
    """Whether no standing piece can be captured, so that no room grows and no territory is lost."""
    for seat in (0, 1):
        if len(position.stock[seat]) >= len(STOCKS[seat]) - 1:
            return False  # Its first building may have enclosed ground that its next move claims.
        # Building only shrinks regions, so test the extreme: the side covers all it can reach.
        walls = position.covered[seat] | reach(position.stock[seat], position.room(seat))
        for region in regions(TOWN ^ walls):
            if lone_piece(position.pieces, region & ~position.empty):
                return False
    return True
