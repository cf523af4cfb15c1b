"""Builds new towns, and bends the plan's vectors to feed the sites."""

from math import inf

from games.engine import Json
from games.xbattle.bots.expert.board import ExpertBoard
from games.xbattle.bots.plan import Plan
from games.xbattle.state import NOBODY

SAFE_STEPS = 3
"""No new town is begun this near to enemy troops."""
DEADLOCK_UPDATES = 300
"""Until a match is this old, troops that can reach the front do more good there."""
MOST_SITES = 2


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
    return next(filter(None, (board.work(site, "build") for site in ready)), None)


def _feed_sites(board: ExpertBoard, plan: Plan, sites: set[int]) -> None:
    """Aim safe towns at sites, and add new ones, beginning furthest from the front."""
    cost = plan.routes.cost
    for town in sorted(board.own_towns, key=lambda town: -cost[town]):
        spare = board.tick >= DEADLOCK_UPDATES or cost[town] == inf or board.behind_moat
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
