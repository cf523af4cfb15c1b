"""Which walls to close in the rest of a build phase, and in what order."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from games.engine import Json
from games.rampart import grid
from games.rampart.bots.board import Board
from games.rampart.bots.cheapest_loop import cheapest_loop
from games.rampart.bots.expert.costs import allowance
from games.rampart.bots.fitting import price_of
from games.rampart.bots.planning import Plan, candidate_areas, distance, ground_value, span
from games.rampart.bots.skills import HARD

PRICE_PER_PIECE = 4.0
"""How much of a wall's price one piece is expected to cover."""
CLUTTER = 1
"""The points charged for each unit of a wall's price, since building uses up the bank."""
MOST_AREAS = 40
MOST_WALLS = 3
SCHEDULES_KEPT = 3
"""How many schedules of each length are tried with one more wall."""
NEIGHBOURS = 16
"""Castles within this many steps of each other may share a yard."""


class Schedule(NamedTuple):
    plans: tuple[Plan, ...]
    gaps: int
    ground: int
    value: int
    """What the ground is worth once every wall is closed."""
    expected: float
    """The gain from each wall, times the chance of closing it in time."""


def make_schedule(board: Board, priced: dict[int, int], pieces_left: int) -> tuple[Plan, ...]:
    """A beam search for the walls that are expected to gain most with the pieces left."""
    budget = pieces_left * PRICE_PER_PIECE
    plans = _plans(board, priced, round(1.5 * budget) + 16)

    def extended(schedule: Schedule, plan: Plan) -> Schedule:
        gaps = schedule.gaps | plan.wall & ~board.walls
        ground = (schedule.ground | plan.ground) & ~gaps
        value, share = ground_value(board, ground), price_of(gaps, priced) / budget
        # About even when the walls take every piece left. An earlier wall is always a little surer.
        chance = 1 / (1 + share**5) / (1 + 0.15 * share)
        expected = schedule.expected + (value - schedule.value) * chance
        expected -= CLUTTER * min(price_of(gaps ^ schedule.gaps, priced), budget)
        return Schedule((*schedule.plans, plan), gaps, ground, value, expected)

    best = Schedule((), 0, board.enclosed, ground_value(board, board.enclosed), 0)
    kept = [best]
    for _ in range(MOST_WALLS):
        longer = [extended(s, plan) for s in kept for plan in plans if plan.ground & ~s.ground]
        longer.sort(key=lambda schedule: -schedule.expected)
        kept = longer[: allowance(board, SCHEDULES_KEPT)]
        best = max([best, *kept], key=lambda schedule: schedule.expected)
    return best.plans


def _plans(board: Board, priced: dict[int, int], limit: int) -> list[Plan]:
    areas = list(dict.fromkeys([*candidate_areas(board, HARD), *_shared_yards(board)]))
    plans = {}
    for area in areas[: max(3, allowance(board, MOST_AREAS))]:
        loop = cheapest_loop(area, board.walls, priced, limit)
        if loop and loop.cost and (gaps := loop.tiles & ~board.walls) not in plans:
            plans[gaps] = Plan(loop.tiles, grid.enclosed_by(board.walls | gaps))
    return list(plans.values())


def _shared_yards(board: Board) -> Iterator[int]:
    """Ground that joins two or three neighbouring castles, so that one wall holds them all."""
    inland = grid.inland(board.land)
    pairs: list[tuple[Json, Json]] = list(combinations(board.castles.values(), 2))
    spans = [span(*pair) & inland for pair in pairs if distance(*pair) <= NEIGHBOURS]
    triples = [one | other for one, other in combinations(spans, 2) if one & other]
    yield from (area for area in spans + triples if area & ~board.enclosed & ~board.walls)
