"""New towns and causeways. Each function bends the plan's vectors to feed its work."""

from math import inf

from games.engine import Json
from games.xbattle.bots.board import NEVER
from games.xbattle.bots.expert.board import ExpertBoard
from games.xbattle.bots.plan import Plan
from games.xbattle.state import NOBODY

SAFE_STEPS = 3
"""No new town is begun this near to enemy troops."""
DEADLOCK_UPDATES = 300
"""Until a match is this old, troops that can reach the front do more good there."""
MOST_SITES = 2
STEPS_PER_FILL = 8
"""A causeway must shorten a route by this much for each fill that it needs."""
RETRY_UPDATES = 10
"""A work may be refused, so a cell is not told again at once."""


def build(board: ExpertBoard, plan: Plan) -> Json | None:
    """Finish the towns that are partly built, and begin new ones if troops can be spared."""
    if "build" not in board.costs:
        return None
    sites = set(filter(board.holds, board.unfinished))
    sites.update(cell for cell, job in board.standing.items() if job["order"] == "build")
    if _may_begin(board):
        _feed_sites(board, plan, sites)
    held = sorted(filter(board.holds, sites))
    plan.wanted.update({site: site for site in held})
    ready = (site for site in held if not board.vectors[site] and not board.enemies_near(site, 1))
    return next(filter(None, (_work(board, site, "build") for site in ready)), None)


def fill(board: ExpertBoard, plan: Plan) -> Json | None:
    """Bridge one cell of sea, where that is a much shorter way for a town on its shore."""
    if "fill" not in board.costs:
        return None
    if any(job["order"] == "fill" and board.troops[c] for c, job in board.standing.items()):
        return None
    cost = plan.routes.cost
    crossings = [
        (cell not in board.towns, -board.troops[cell], cell, sea)
        for cell in board.held
        if cell in board.towns or board.troops[cell] > board.full // 2
        if not board.grid.is_small(cell) and cell not in board.standing
        for sea in board.grid.neighbours[cell]
        if board.level[sea] < 0 and _cost_across(board, plan, sea) < cost[cell]
    ]
    if not crossings:
        return None
    *_, cell, sea = min(crossings)
    plan.wanted[cell] = sea
    return _work(board, cell, "fill") if plan.is_set(cell) else board.aim(cell, sea)


def _feed_sites(board: ExpertBoard, plan: Plan, sites: set[int]) -> None:
    """Aim safe towns at sites, and add new ones, beginning furthest from the front."""
    cost = plan.routes.cost
    for town in sorted(board.own_towns, key=lambda town: -cost[town]):
        spare = board.tick >= DEADLOCK_UPDATES or cost[town] == inf
        if not spare or town in board.standing or board.enemies_near(town, SAFE_STEPS):
            continue
        ground = [
            near
            for near in board.grid.neighbours[town]
            if near in sites or len(sites) < MOST_SITES
            if _can_build_on(board, near) and board.flow_rate(town, near)
        ]
        if ground:
            site = max(ground, key=lambda near: _site_rank(board, town, near, sites))
            sites.add(site)
            plan.wanted[town] = site


def _can_build_on(board: ExpertBoard, cell: int) -> bool:
    open_land = board.level[cell] >= 0 and cell not in board.towns and not board.grid.is_small(cell)
    return open_land and board.owner[cell] in (board.seat, NOBODY)


def _cost_across(board: ExpertBoard, plan: Plan, sea: int) -> float:
    beyond = min(plan.routes.cost[far] for far in board.grid.neighbours[sea])
    fills: int = -board.level[sea]
    return beyond + STEPS_PER_FILL * fills


def _may_begin(board: ExpertBoard) -> bool:
    """Whether the rules allow another town, and there is time to pay for it."""
    options = board.options
    most_towns = options["bases"] + options["rbases"] + options["build_limit"]
    if options["rebuild_only"] or (options["build_limit"] and len(board.own_towns) >= most_towns):
        return False
    price: int = options["build"] * board.costs["build"]
    return board.updates_left > price


def _site_rank(board: ExpertBoard, town: int, cell: int, sites: set[int]) -> tuple[int, ...]:
    """Work already begun comes first, then a site that more of our towns can feed."""
    feeders = sum(near in board.own_towns for near in board.grid.neighbours[cell])
    return cell in board.unfinished, cell in sites, feeders, cell in board.aimed_at(town)


def _work(board: ExpertBoard, cell: int, order: str) -> Json | None:
    if cell in board.standing or board.tick - board.tried_at.get(cell, NEVER) < RETRY_UPDATES:
        return None
    if not (board.options["manage"] or board.can_pay(cell, order)):
        return None
    board.tried_at[cell] = board.tick
    return {"type": order, "cell": cell, "standing": board.options["manage"]}
