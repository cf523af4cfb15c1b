"""Causeways where a route crosses the sea, and moats that keep a stronger enemy from our towns."""

from games.engine import Json
from games.xbattle.bots.expert.board import ExpertBoard
from games.xbattle.bots.plan import NEGLIGIBLE_TROOPS, Plan
from games.xbattle.bots.planning_bot import loads_of

STEPS_PER_DIG = 16
"""A moat must add this many steps to the enemy's ways to our team's towns, taken together."""
CUT_OFF_STEPS = 30
"""What the way to a town counts as if it is longer, or if there is none."""
LEAST_LOAD = 7
"""A cell can soon pay for digging if it has, or is being sent, this many troops."""
NECKS = 4
"""The budget: how many necks of land it weighs for a moat."""


def fill(board: ExpertBoard, plan: Plan) -> Json | None:
    """Fill the sea where a route crosses it, once the cell on the shore can pay."""
    shore = (cell for cell in board.held if board.level[plan.wanted[cell]] < 0)
    ready = (cell for cell in shore if plan.is_set(cell) and board.can_pay(cell, "fill"))
    return next(filter(None, (board.work(cell, "fill") for cell in ready)), None)


def dig(board: ExpertBoard, plan: Plan) -> Json | None:
    """When behind, halt a supply line at a neck of land, and flood the neck with its troops."""
    if "dig" not in board.costs or board.lead >= 0 or _is_digging(board):
        return None
    necks = _necks(board, plan)[: max(1, round(NECKS * board.effort))]
    dry_steps = _enemy_steps(board, board.level) if necks else 0
    for neck in necks:
        flooded = [*board.level[:neck], -1, *board.level[neck + 1 :]]
        if _enemy_steps(board, flooded) - dry_steps >= STEPS_PER_DIG:
            board.moats.add(neck)
            plan.wanted[neck] = neck  # With a vector, it would dig next door.
            return board.work(neck, "dig") if plan.is_set(neck) else board.aim(neck, neck)
    return None


def _is_digging(board: ExpertBoard) -> bool:
    return any(job["order"] == "dig" and board.troops[cell] for cell, job in board.standing.items())


def _necks(board: ExpertBoard, plan: Plan) -> list[int]:
    """Our necks of land that one dig would flood and that could soon pay, the fullest first."""
    loads = loads_of(board, plan)
    necks = [
        cell
        for cell in board.held
        if loads[cell] >= LEAST_LOAD and not board.level[cell] and not board.grid.is_small(cell)
        if not (cell in board.towns or cell in board.unfinished or cell in board.standing)
        if _is_neck(board, cell)
    ]
    return sorted(necks, key=lambda cell: -board.troops[cell])


def _is_neck(board: ExpertBoard, cell: int) -> bool:
    """Whether the land round a cell is in two parts or more."""
    land = [near != cell and board.level[near] >= 0 for near in board.grid.neighbours[cell]]
    return sum(dry and not land[side - 1] for side, dry in enumerate(land)) > 1


def _enemy_steps(board: ExpertBoard, levels: list[int]) -> int:
    """The steps from the nearest enemy town or force to each friendly town, added up."""
    forces = (cell for cell in board.grid.cells if board.opposition[cell] > NEGLIGIBLE_TROOPS)
    steps = board.grid.distances(board.enemy_towns.union(forces), levels)
    towns = filter(board.friendly, board.towns)
    return sum(min(steps.get(town, CUT_OFF_STEPS), CUT_OFF_STEPS) for town in towns)
