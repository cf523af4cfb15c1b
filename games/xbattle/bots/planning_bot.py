"""The opponent: of all the vectors that its plan wants, it sets those that matter most."""

from collections.abc import Callable
from math import inf

from games.engine import Bot, Json, Rng, Situation
from games.xbattle.bots.board import Board
from games.xbattle.bots.plan import NEGLIGIBLE_TROOPS, Plan
from games.xbattle.bots.skill import Skill
from games.xbattle.grid import SIDES_IN

GROWTH_UPDATES = 8
"""A town counts as the troops that it makes in this many updates."""
PASSED_ON = 0.7
"""The share of a cell's load that counts for the next cell of its line."""
QUICK_DRAG = 3
"""A drag over more cells than this takes the time of two orders."""
LEAST_EFFORT = 0.1
"""On a server busier than this, every other decision is skipped."""


class PlanningBot(Bot):
    def __init__(self, skill: Skill) -> None:
        self.skill = skill
        self.pace = skill.pace

    def decide(self, situation: Situation) -> list[Json]:
        board, rng = self.look(situation), Rng(situation.seed)
        return paced(situation, lambda: self._drop(board) or self._steer(board, rng))

    def look(self, situation: Situation) -> Board:
        return Board(situation)

    def closed_cells(self, board: Board) -> set[int]:
        """The cells at which it will aim no new vector."""
        return set()

    def _drop(self, board: Board) -> Json | None:
        """Paratroops for a town that is in sight and has nobody in it."""
        if not (self.skill.drops_paratroops and "para" in board.costs):
            return None
        for town in sorted(board.towns):
            in_sight = board.seen_at[town] == board.tick
            if not in_sight or board.troops[town] or board.friendly(town) or town in board.battles:
                continue
            for cell in sorted(board.grid.within([town], board.options["para"])):
                if board.holds(cell) and board.troops[cell] > 2 * board.costs["para"]:
                    return {"type": "para", "cell": cell, "target": town}
        return None

    def _steer(self, board: Board, rng: Rng) -> Json | None:
        plan, closed = Plan(board, self.skill), self.closed_cells(board)
        urgency = {
            cell: load * (0.9 + 0.2 * rng.random()) * (1 + (plan.wanted[cell] in plan.assaults))
            for cell, load in loads_of(board, plan).items()
            if load >= 1 and not plan.is_set(cell) and plan.routes.cost[cell] < inf
            if plan.wanted[cell] not in closed
            if not (board.options["disrupt"] and cell in board.battles)
        }
        if not urgency:
            return None
        cell = max(urgency, key=urgency.__getitem__)
        target = plan.wanted[cell]
        ring = board.attackers_of(target) if target in plan.assaults else []
        if board.options["attack"] and sum(near in urgency for near in ring) > 1:
            return {"type": "attack", "cell": target}
        if len(path := drag_from(board, plan, cell, self.skill.longest_drag)) > 2:
            return {"type": "chain", "cells": path, "only": True}
        sides = SIDES_IN[board.grid.towards(cell, target)]
        return {"type": "aim", "cell": cell, "sides": list(sides)}


def drag_from(board: Board, plan: Plan, cell: int, longest: int) -> list[int]:
    """The route from a cell, as far as it needs new vectors and meets no resistance."""
    path = [cell, plan.wanted[cell]]
    while len(path) <= longest:
        here = path[-1]
        ahead = plan.wanted.get(here, plan.routes.ahead[here])
        resisted = max(board.opposition[here], board.opposition[ahead]) > NEGLIGIBLE_TROOPS
        if resisted or ahead in path or (here in plan.wanted and plan.is_set(here)):
            break
        path.append(ahead)
    return path


def paced(situation: Situation, choose: Callable[[], Json | None]) -> list[Json]:
    """At most one order, and none at the look after a long drag."""
    if situation.memory.pop("resting", False):
        return []
    order = choose()
    dragged = len(order.get("cells", ())) if order else 0
    situation.memory["resting"] = dragged > QUICK_DRAG or situation.effort < LEAST_EFFORT
    return [order] if order else []


def loads_of(board: Board, plan: Plan) -> dict[int, float]:
    """The troops that each of our cells has, makes, or will be sent."""
    loads = {
        cell: board.troops[cell] + GROWTH_UPDATES * board.towns.get(cell, board.farms) / 100
        for cell in board.own
    }
    for cell in reversed(plan.routes.order):
        if cell in loads and board.vectors[cell]:
            aimed = board.aimed_at(cell)
            for target in aimed:
                if target in loads and target != cell:
                    loads[target] += PASSED_ON * loads[cell] / len(aimed)
    return loads
