"""Placing the piece in hand so as to close the planned wall."""

from games.rampart import grid
from games.rampart.bots.base import DECISIONS_PER_PLACEMENT
from games.rampart.bots.fitting import Fit, any_fit, fits, price_of, prices
from games.rampart.bots.planning import Plan, make_plan
from games.rampart.bots.sight import Sight
from games.rampart.bots.skills import Skill
from games.rampart.options import TICKS_PER_SECOND

SPILL = 0.3
"""What a square that falls in the yard costs, where one that closes an easy gap gains 1."""
PIECES_PER_PLAN = 4


def lay_piece(sight: Sight, skill: Skill) -> Fit | None:
    priced = prices(sight.free)
    plan = _current_plan(sight, skill, priced)
    if not plan:
        return None
    piece, gaps = sight.player["pieces"][0], plan.wall & ~sight.walls

    def spill(fit: Fit) -> float:
        return SPILL * (fit.tiles & plan.ground).bit_count()

    def gain(fit: Fit) -> float:
        return price_of(fit.tiles & gaps, priced) - spill(fit)

    def burden(fit: Fit) -> float:
        return price_of(gaps, prices(sight.free ^ fit.tiles)) + spill(fit)

    options = list(fits(piece, sight.free, gaps))
    if not options:
        sight.situation.memory.pop("plan")
        return _discard(sight, piece, plan)
    sight.rng.shuffle(options)  # Or ties would favour one side of the map.
    if sight.rng.random() < skill.haste:
        return options[0]
    options.sort(key=gain, reverse=True)
    foresight = round(skill.foresight * sight.situation.effort)
    return min(options[:foresight], key=burden) if foresight > 1 else options[0]


def _current_plan(sight: Sight, skill: Skill, priced: dict[int, int]) -> Plan | None:
    """Keep to a plan for a few pieces, unless it is finished or something has got in its way."""
    notes, placed = sight.situation.memory, sight.player["piece"]
    if "plan" in notes and placed < notes["planned_at"] + PIECES_PER_PLAN:
        plan: Plan | None = notes["plan"]
        if not plan or _is_open(plan, sight):
            return plan
    seconds = (sight.view["phase"]["ends"] - sight.view["tick"]) / TICKS_PER_SECOND
    pieces_left = int(seconds / (skill.pace * DECISIONS_PER_PLACEMENT)) + 1
    plan = make_plan(sight, skill, priced, pieces_left)
    notes.update(plan=plan, planned_at=placed)
    return plan


def _is_open(plan: Plan, sight: Sight) -> bool:
    blocked = plan.wall & ~(sight.walls | sight.free)
    return not blocked and bool(plan.ground & ~(sight.walls | sight.enclosed))


def _discard(sight: Sight, piece: str, plan: Plan) -> Fit | None:
    """A piece cannot be skipped, so one that closes no gap goes where it is least in the way."""
    fort = plan.ground | plan.wall | sight.enclosed
    nearby = grid.grown(grid.grown(fort))
    for avoid in (nearby, fort, 0):
        if fit := any_fit(piece, sight.free & ~avoid, sight.rng):
            return fit
    return None
