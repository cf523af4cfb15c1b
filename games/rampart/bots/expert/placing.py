"""Placing the piece in hand, with the next one and every scheduled wall in mind."""

from games.rampart import grid
from games.rampart.bots.board import Board
from games.rampart.bots.expert.costs import allowance, gap_prices
from games.rampart.bots.expert.scheduling import make_schedule
from games.rampart.bots.fitting import Fit, fits, price_of
from games.rampart.bots.planning import Plan
from games.rampart.bots.skills import HARD
from games.rampart.bots.wall_building import count_pieces_left, discard, is_open

FITS_TRIED = 8
NEXT_FITS_TRIED = 3
"""How many places it tries for the next piece, after each for the piece in hand."""
NEXT_PIECE_WEIGHT = 0.7
LATER_WALL_WEIGHT = 0.45
"""What a wall's gaps count for, beside those of the wall before it."""
YARD_PENALTY = 0.5
"""The price of a square that falls in a yard."""
PIECES_PER_SCHEDULE = 2


def best_fit(board: Board) -> Fit | None:
    """It looks at two pieces, as many as the page shows a person."""
    pieces_left = count_pieces_left(board, HARD)
    plans = _current_schedule(board, pieces_left)
    if not plans:
        return None
    piece, following = board.player["pieces"][:2]
    gaps = _Gaps(board, plans)

    def cost_with_following(fit: Fit | None) -> float:
        tiles = fit.tiles if fit else 0
        now = gaps.cost_after(tiles)
        if pieces_left == 1:
            return now
        replies = gaps.best_fits(following, tiles)[: allowance(board, NEXT_FITS_TRIED)]
        later = min([now, *(gaps.cost_after(tiles | reply.tiles) for reply in replies)])
        return now + NEXT_PIECE_WEIGHT * (later - now)

    options = gaps.best_fits(piece, 0)[: allowance(board, FITS_TRIED)]
    spare = discard(board, piece, Plan(gaps.tiles, gaps.ground))
    return min([*options, spare] if spare else options, key=cost_with_following, default=None)


def _current_schedule(board: Board, pieces_left: int) -> tuple[Plan, ...]:
    """Keep to a schedule for a few pieces, unless its first wall is closed or blocked."""
    memory, placed = board.situation.memory, board.player["piece"]
    plans: tuple[Plan, ...] = memory.get("schedule", ())
    recent = "schedule" in memory and placed < memory["scheduled_at"] + PIECES_PER_SCHEDULE
    if recent and (not plans or is_open(plans[0], board)):
        return plans
    plans = make_schedule(board, gap_prices(board.buildable, board.walls), pieces_left)
    memory.update(schedule=plans, scheduled_at=placed)
    return plans


class _Gaps:
    """The gaps in a schedule's walls. Those of a later wall count for less."""

    def __init__(self, board: Board, plans: tuple[Plan, ...]) -> None:
        self._free, self._walls = board.buildable, board.walls
        self.ground = grid.union(plan.ground for plan in plans)
        self.tiles = 0
        self._stages: list[tuple[float, int]] = []
        for number, plan in enumerate(plans):
            gaps = plan.wall & self._free & ~self.tiles
            self._stages.append((LATER_WALL_WEIGHT**number, gaps))
            self.tiles |= gaps
        priced = gap_prices(self._free, self._walls)
        self._weighted = [
            (weight * price, gaps & tiles)
            for weight, gaps in self._stages
            for price, tiles in priced.items()
            if gaps & tiles
        ]

    def best_fits(self, piece: str, taken: int) -> list[Fit]:
        """The places for a piece once `taken` is built on, by the price of what each covers."""

        def loss(fit: Fit) -> float:
            covered = sum([p * (fit.tiles & gaps).bit_count() for p, gaps in self._weighted])
            return self._spill(fit.tiles) - covered

        return sorted(fits(piece, self._free & ~taken, self.tiles), key=loss)

    def cost_after(self, tiles: int) -> float:
        """What is left to do once `tiles` are built on, which may leave holes harder to fill."""
        priced = gap_prices(self._free & ~tiles, self._walls | tiles)
        left = sum(weight * price_of(gaps, priced) for weight, gaps in self._stages)
        return left + self._spill(tiles)

    def _spill(self, tiles: int) -> float:
        return YARD_PENALTY * (tiles & self.ground).bit_count()
