"""The opponent: of all the vectors that its plan wants, it sets those that matter most."""

from math import inf

from games.engine import Bot, Json, Rng, Situation
from games.xbattle.bots.plan import TOKEN_FORCE, Plan
from games.xbattle.bots.style import Style
from games.xbattle.bots.survey import Survey
from games.xbattle.grid import SIDES_IN

GROWTH_UPDATES = 8
"""A town counts as the troops that it makes in this many updates."""
PASSED_ON = 0.7
"""The share of a cell's load that counts for the next cell of its line."""
QUICK_DRAG = 3
"""A drag over more cells than this takes the time of two orders."""
LEAST_EFFORT = 0.1
"""On a server busier than this, every other look is skipped."""


class Commander(Bot):
    def __init__(self, style: Style) -> None:
        self.style = style
        self.pace = style.pace

    def decide(self, situation: Situation) -> list[Json]:
        survey = Survey(situation)
        if situation.memory.pop("resting", False):
            return []
        order = self._drop(survey) or self._steer(survey, Rng(situation.seed))
        dragged = len(order.get("cells", ())) if order else 0
        situation.memory["resting"] = dragged > QUICK_DRAG or situation.effort < LEAST_EFFORT
        return [order] if order else []

    def _drop(self, survey: Survey) -> Json | None:
        """Paratroops for a town that is in sight and has nobody in it."""
        if not (self.style.drops_paratroops and "para" in survey.costs):
            return None
        for town in sorted(survey.towns):
            in_sight = survey.seen_at[town] == survey.tick
            if (
                not in_sight
                or survey.troops[town]
                or survey.friendly(town)
                or town in survey.battles
            ):
                continue
            for cell in sorted(survey.grid.within([town], survey.options["para"])):
                if survey.holds(cell) and survey.troops[cell] > 2 * survey.costs["para"]:
                    return {"type": "para", "cell": cell, "target": town}
        return None

    def _steer(self, survey: Survey, rng: Rng) -> Json | None:
        plan = Plan(survey, self.style)
        urgency = {
            cell: load * (0.9 + 0.2 * rng.random()) * (1 + (plan.wanted[cell] in plan.assaults))
            for cell, load in _loads(survey, plan).items()
            if load >= 1 and not plan.is_set(cell) and plan.routes.cost[cell] < inf
            if not (survey.options["disrupt"] and cell in survey.battles)
        }
        if not urgency:
            return None
        cell = max(urgency, key=urgency.__getitem__)
        target = plan.wanted[cell]
        ring = survey.besiegers(target) if target in plan.assaults else []
        if survey.options["attack"] and sum(near in urgency for near in ring) > 1:
            return {"type": "attack", "cell": target}
        if len(path := self._drag(survey, plan, cell)) > 2:
            return {"type": "chain", "cells": path, "only": True}
        sides = SIDES_IN[survey.grid.towards(cell, target)]
        return {"type": "aim", "cell": cell, "sides": list(sides)}

    def _drag(self, survey: Survey, plan: Plan, cell: int) -> list[int]:
        """The route from a cell, as far as it needs new vectors and meets no resistance."""
        path = [cell, plan.wanted[cell]]
        while len(path) <= self.style.longest_drag:
            here = path[-1]
            ahead = plan.wanted.get(here, plan.routes.ahead[here])
            resisted = max(survey.opposition[here], survey.opposition[ahead]) > TOKEN_FORCE
            if resisted or ahead in path or (here in plan.wanted and plan.is_set(here)):
                break
            path.append(ahead)
        return path


def _loads(survey: Survey, plan: Plan) -> dict[int, float]:
    """The troops that each of our cells has, makes, or will be sent."""
    loads = {
        cell: survey.troops[cell] + GROWTH_UPDATES * survey.towns.get(cell, survey.farms) / 100
        for cell in survey.own
    }
    for cell in reversed(plan.routes.order):
        if cell in loads and survey.vectors[cell]:
            aimed = survey.aimed_at(cell)
            for target in aimed:
                if target in loads and target != cell:
                    loads[target] += PASSED_ON * loads[cell] / len(aimed)
    return loads
