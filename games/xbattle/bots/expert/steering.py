"""Chooses the vector order that does the most good."""

from math import inf

from games.engine import Json, Rng
from games.xbattle.bots.expert.board import ExpertBoard
from games.xbattle.bots.plan import Plan
from games.xbattle.bots.planning_bot import QUICK_DRAG, drag_from, loads_of
from games.xbattle.state import NOBODY

HOLD_TOWN, ASSAULT, WASTED, HOLD, SHORTCUT = 3, 2, 1.5, 1, 0.3
"""What each kind of order is worth, for each troop that it steers."""
LONG_DETOUR = 2.25
"""Troops that go this many steps out of their way count as wasted."""
MARCH_STEPS = 6
"""A route that runs straight over this many free cells is marched, which takes one click."""


def steer(board: ExpertBoard, plan: Plan, longest_drag: int, rng: Rng) -> Json | None:
    urgency = {
        cell: load * (0.9 + 0.2 * rng.random()) * _worth(board, plan, cell)
        for cell, load in loads_of(board, plan).items()
        if load >= 1 and not plan.is_set(cell)
        if plan.routes.cost[cell] < inf or plan.wanted[cell] != cell or board.vectors[cell]
        if not (board.options["disrupt"] and cell in board.battles)
        if cell not in board.marching
    }
    if not urgency:
        return None
    cell = max(urgency, key=urgency.__getitem__)
    target = plan.wanted[cell]
    ring = board.attackers_of(target) if target in plan.assaults else []
    if board.options["attack"] and sum(near in urgency for near in ring) > 1:
        return {"type": "attack", "cell": target}
    if _can_march(board, plan, cell):
        return board.aim(cell, target) | {"type": "march", "only": True}
    path = drag_from(board, plan, cell, longest_drag)
    if len(path) < 2 * QUICK_DRAG:  # Two quick drags lay as much in the same time.
        path = path[:QUICK_DRAG]
    if len(path) > 2:
        return {"type": "chain", "cells": path, "only": True}
    return board.aim(cell, target)


def _worth(board: ExpertBoard, plan: Plan, cell: int) -> float:
    """Troops that stand idle or feed a lost fight matter more than those on a small detour."""
    target, aimed, routes = plan.wanted[cell], board.aimed_at(cell), plan.routes
    if target in plan.assaults:
        return ASSAULT
    if target == cell and cell in board.towns:
        return HOLD_TOWN
    if not aimed or board.hostile[aimed[0]] or routes.cost[aimed[0]] == inf:
        return WASTED
    if target == cell:
        return HOLD
    detour = routes.cost[aimed[0]] + routes.step(cell, aimed[0]) - routes.cost[cell]
    return max(SHORTCUT, WASTED * min(1, detour / LONG_DETOUR))


def _can_march(board: ExpertBoard, plan: Plan, cell: int) -> bool:
    """Whether the route is straight and free, and a column would keep up with the flow."""
    way = board.grid.towards(cell, plan.wanted[cell])
    quick = 0 < board.options["march"] <= board.options["move"] + 1
    if not (way and quick and board.holds(cell)):
        return False
    here = plan.wanted[cell]
    for _ in range(MARCH_STEPS):
        ahead, onward = plan.routes.ahead[here], board.grid.carried(way, cell, here)
        if board.owner[here] != NOBODY or not onward or board.grid.towards(here, ahead) != onward:
            return False
        here = ahead
    return True
