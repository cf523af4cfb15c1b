"""The opponent: it works out the vectors it wants, and sets the few that matter most."""

from math import inf

from games.engine import Bot, Json, Rng, Situation
from games.xbattle.bots.routes import Routes
from games.xbattle.bots.style import Style
from games.xbattle.bots.survey import Survey
from games.xbattle.grid import SIDES_IN

SLACK = 0.6
"""A vector stays if its route is no more than this much longer than the best."""
GROWTH_UPDATES = 8
"""A town counts as the troops that it makes in this many updates."""


class Commander(Bot):
    def __init__(self, style: Style) -> None:
        self.style = style
        self.pace = style.pace

    def decide(self, situation: Situation) -> list[Json]:
        return _Plan(Survey(situation), self.style, Rng(situation.seed)).orders()


class _Plan:
    def __init__(self, survey: Survey, style: Style, rng: Rng) -> None:
        self._survey, self._style, self._rng = survey, style, rng
        self._routes = Routes(survey, style)
        self._wanted = {cell: self._supply(cell) for cell in survey.own}
        """Where each of our cells should send its troops. Itself, to keep them."""
        self._assaults: set[int] = set()
        if style.odds:
            self._plan_assaults()

    def _supply(self, cell: int) -> int:
        routes, aimed = self._routes, self._survey.aimed_at(cell)
        if len(aimed) == 1 and routes.ahead[cell] != cell:
            cost = routes.cost[aimed[0]]
            downhill = cost < routes.cost[cell]
            if downhill and cost + routes.step(cell, aimed[0]) <= routes.cost[cell] + SLACK:
                return aimed[0]
        return routes.ahead[cell]

    def _plan_assaults(self) -> None:
        """Attack from every side at once if that will win. If not, mass and spread round."""
        survey, style, wanted = self._survey, self._style, self._wanted
        targets = {target for target in wanted.values() if survey.hostile[target]}
        busy: set[int] = set()
        for target in sorted(targets, key=lambda cell: (self._routes.cost[cell], cell)):
            ring = [cell for cell in survey.besiegers(target) if cell not in busy]
            force = sum(survey.troops[c] * survey.pace_between(c, target) * 3 for c in ring)
            begun = any(target in survey.aimed_at(cell) for cell in ring)
            needed = (style.nerve if begun else style.odds) * survey.opposition[target]
            if force >= needed:
                if survey.opposition[target] > 2:
                    joining = [cell for cell in ring if survey.troops[cell] > 2]
                    wanted.update(dict.fromkeys(joining, target))
                    busy.update(joining)
                    self._assaults.add(target)
                continue
            for cell in ring:
                if wanted[cell] == target:
                    wanted[cell] = self._flank(cell, target)

    def _flank(self, cell: int, target: int) -> int:
        """A cell that waits fills up, then spills to another side of the target."""
        survey = self._survey
        if survey.troops[cell] < 0.6 * survey.full:
            return cell
        beside = [
            near
            for near in survey.grid.neighbours[cell]
            if near != target
            and near != cell
            and survey.level[near] >= 0
            and 3 * survey.opposition[near] <= survey.troops[cell]
            and survey.troops[near] < 0.6 * survey.full
            and self._wanted.get(near) != cell
            and not survey.grid.within([near], 1).isdisjoint(survey.grid.neighbours[target])
            and target in survey.grid.around(1 if survey.grid.most_sides > 4 else 2)[near]
        ]
        if beside:
            aimed = survey.aimed_at(cell)
            return min(beside, key=lambda near: (near not in aimed, survey.troops[near]))
        # With nowhere to spread, a full cell only wastes what its towns make.
        return target if survey.troops[cell] >= 0.85 * survey.full else cell

    def _loads(self) -> dict[int, float]:
        """The troops that each of our cells has, makes, or will be sent."""
        survey = self._survey
        loads = {
            cell: survey.troops[cell] + GROWTH_UPDATES * survey.towns.get(cell, survey.farms) / 100
            for cell in survey.own
        }
        for cell in reversed(self._routes.order):
            if cell in loads and survey.vectors[cell]:
                aimed = survey.aimed_at(cell)
                for target in aimed:
                    if target in loads and target != cell:
                        loads[target] += 0.7 * loads[cell] / len(aimed)
        return loads

    def _is_set(self, cell: int) -> bool:
        return self._survey.vectors[cell] == self._survey.grid.towards(cell, self._wanted[cell])

    def orders(self) -> list[Json]:
        survey, wanted = self._survey, self._wanted
        urgency = {
            cell: load * (0.9 + 0.2 * self._rng.random()) * (1 + (wanted[cell] in self._assaults))
            for cell, load in self._loads().items()
            if load >= 1 and not self._is_set(cell) and self._routes.cost[cell] < inf
        }
        orders: list[Json] = []
        done: set[int] = set()
        for cell in sorted(urgency, key=urgency.__getitem__, reverse=True):
            if len(orders) == self._style.orders:
                break
            if cell in done:
                continue
            target = wanted[cell]
            ring = survey.besiegers(target) if target in self._assaults else []
            if survey.options["attack"] and sum(near in urgency for near in ring) > 1:
                orders.append({"type": "attack", "cell": target})
                done.update(ring)
            elif len(path := self._drag(cell)) > 2:
                orders.append({"type": "chain", "cells": path, "only": True})
                done.update(path[:-1])
            else:
                sides = SIDES_IN[survey.grid.towards(cell, target)]
                orders.append({"type": "aim", "cell": cell, "sides": list(sides)})
        return orders

    def _drag(self, cell: int) -> list[int]:
        """The route from a cell, as far as it needs new vectors and meets no resistance."""
        survey, path = self._survey, [cell, self._wanted[cell]]
        while len(path) <= self._style.longest_drag:
            here = path[-1]
            ahead = self._wanted.get(here, self._routes.ahead[here])
            if ahead in path or survey.opposition[here] > 2 or survey.opposition[ahead] > 2:
                break
            if here in self._wanted and self._is_set(here):
                break
            path.append(ahead)
        return path
