"""Placing the piece in hand so as to close the planned wall."""

from games.rampart import grid
from games.rampart.bots.base import DECISIONS_PER_PLACEMENT
from games.rampart.bots.board import Board
from games.rampart.bots.fitting import Fit, any_fit, fits, price_of, prices
from games.rampart.bots.planning import Plan, make_plan
from games.rampart.bots.skills import Skill
from games.rampart.options import TICKS_PER_SECOND

YARD_PENALTY = 0.3
"""What a square that falls in the yard costs, where one that closes an easy gap gains 1."""
PIECES_PER_PLAN = 4


def lay_piece(board: Board, skill: Skill) -> Fit | None:
    priced = prices(board.buildable)
    plan = _current_plan(board, skill, priced)
    if not plan:
        return None
    piece, gaps = board.player["pieces"][0], plan.wall & ~board.walls

    def yard_penalty(fit: Fit) -> float:
        return YARD_PENALTY * (fit.tiles & plan.ground).bit_count()

    def gain(fit: Fit) -> float:
        return price_of(fit.tiles & gaps, priced) - yard_penalty(fit)

    def remaining_cost(fit: Fit) -> float:
        return price_of(gaps, prices(board.buildable ^ fit.tiles)) + yard_penalty(fit)

    options = list(fits(piece, board.buildable, gaps))
    if not options:
        board.situation.memory.pop("plan")
        return discard(board, piece, plan)
    board.rng.shuffle(options)  # Or ties would favour one side of the map.
    if board.rng.random() < skill.careless_share:
        return options[0]
    options.sort(key=gain, reverse=True)
    lookahead = round(skill.lookahead * board.situation.effort)
    return min(options[:lookahead], key=remaining_cost) if lookahead > 1 else options[0]


def _current_plan(board: Board, skill: Skill, priced: dict[int, int]) -> Plan | None:
    """Keep to a plan for a few pieces, unless it is finished or something has got in its way."""
    memory, placed = board.situation.memory, board.player["piece"]
    if "plan" in memory and placed < memory["planned_at"] + PIECES_PER_PLAN:
        plan: Plan | None = memory["plan"]
        if not plan or is_open(plan, board):
            return plan
    plan = make_plan(board, skill, priced, count_pieces_left(board, skill))
    memory.update(plan=plan, planned_at=placed)
    return plan


def count_pieces_left(board: Board, skill: Skill) -> int:
    """How many pieces there is time for, with the one in hand."""
    seconds = (board.view["phase"]["ends"] - board.view["tick"]) / TICKS_PER_SECOND
    return int(seconds / (skill.pace * DECISIONS_PER_PLACEMENT)) + 1


def is_open(plan: Plan, board: Board) -> bool:
    blocked = plan.wall & ~(board.walls | board.buildable)
    return not blocked and bool(plan.ground & ~(board.walls | board.enclosed))


def discard(board: Board, piece: str, plan: Plan) -> Fit | None:
    """A piece cannot be skipped, so one that closes no gap goes where it is least in the way."""
    fort = plan.ground | plan.wall | board.enclosed
    nearby = grid.grown(grid.grown(fort))
    for avoid in (nearby, fort, 0):
        if fit := any_fit(piece, board.buildable & ~avoid, board.rng):
            return fit
    return None
