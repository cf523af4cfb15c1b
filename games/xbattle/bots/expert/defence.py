"""Orders that keep a town, or deny it to the enemy."""

from games.engine import Json
from games.xbattle.bots.expert.board import ExpertBoard
from games.xbattle.bots.plan import Plan

RESERVE_TENTHS = 7
GARRISON_SHARE = 0.7
"""A town is exposed with fewer troops than this for each enemy within two steps."""
SAFE_STEPS = 4
"""A town gives up its reserve when it has nothing to fire at and no enemy is this near."""
HOPELESS_ODDS = 2
"""A town will fall to this many troops aimed at it for each of its own."""


def exposed_towns(board: ExpertBoard) -> set[int]:
    return {
        town
        for town in board.own_towns
        if board.troops[town] < GARRISON_SHARE * board.enemies_near(town, 2)
    }


def keep_troops(board: ExpertBoard, plan: Plan, sites: set[int]) -> Json | None:
    """Make these cells gather troops. With a reserve, a town can still send on what is over."""
    orders = []
    for site in sorted(sites.difference(board.reserves)):
        stocked = 10 * board.troops[site] >= RESERVE_TENTHS * board.full
        if board.options["reserve"] and site in board.towns and (stocked or board.vectors[site]):
            orders.append({"type": "reserve", "cell": site, "tenths": RESERVE_TENTHS})
        elif not stocked:
            plan.wanted[site] = site
    return orders[0] if orders else None


def release_troops(board: ExpertBoard, sites: set[int]) -> Json | None:
    for cell in filter(board.holds, board.reserves):
        if cell not in sites and not board.enemies_near(cell, SAFE_STEPS):
            return {"type": "reserve", "cell": cell, "tenths": 0}
    return None


def scuttle(board: ExpertBoard) -> Json | None:
    """Wreck a town that is about to fall. Where towns have segments, one step stops its growth."""
    for town in board.own_towns if board.options["build"] else ():
        if board.can_pay(town, "scuttle") and town not in board.capitals and _falling(board, town):
            return {"type": "scuttle", "cell": town}
    return None


def _falling(board: ExpertBoard, town: int) -> bool:
    """Whether an attack has begun that the town and its supply cannot stand."""
    helpers = filter(board.friendly, board.grid.neighbours[town])
    defenders = board.troops[town] + board.inflow(town, helpers)
    attackers: float = board.enemy_inflow(town) * board.options["move"]
    return attackers > HOPELESS_ODDS * defenders
