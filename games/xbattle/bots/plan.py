"""Where a bot wants each of its cells to send its troops."""

from games.xbattle.bots.routes import Routes
from games.xbattle.bots.style import Style
from games.xbattle.bots.survey import Survey

SLACK = 0.6
"""A vector stays if its route is no more than this much longer than the best."""
ASSAULT_UPDATES = 3
"""An attack is as strong as the troops that it can pour in over this many updates."""
SWAMPING_ODDS = 3
MASSED = 0.6
BRIMMING = 0.85
"""Shares of a full cell."""
TOKEN_FORCE = 2
"""So few troops that they neither need nor help a planned attack."""


class Plan:
    def __init__(self, survey: Survey, style: Style) -> None:
        self._survey, self._style = survey, style
        self.routes = Routes(survey, style)
        self.wanted = {cell: self._supply(cell) for cell in survey.own}
        """Where each of our cells should send its troops. Itself, to keep them."""
        self.assaults: set[int] = set()
        if style.odds:
            self._plan_assaults()

    def is_set(self, cell: int) -> bool:
        return self._survey.vectors[cell] == self._survey.grid.towards(cell, self.wanted[cell])

    def _supply(self, cell: int) -> int:
        routes, aimed = self.routes, self._survey.aimed_at(cell)
        if len(aimed) == 1 and routes.ahead[cell] != cell:
            cost = routes.cost[aimed[0]]
            downhill = cost < routes.cost[cell]
            if downhill and cost + routes.step(cell, aimed[0]) <= routes.cost[cell] + SLACK:
                return aimed[0]
        return routes.ahead[cell]

    def _plan_assaults(self) -> None:
        """Attack from every side at once if that will win. If not, mass and spread round."""
        survey, style, wanted = self._survey, self._style, self.wanted
        targets = {target for target in wanted.values() if survey.hostile[target]}
        busy: set[int] = set()
        for target in sorted(targets, key=lambda cell: (self.routes.cost[cell], cell)):
            ring = [cell for cell in survey.besiegers(target) if cell not in busy]
            inflow = sum(survey.troops[c] * survey.pace_between(c, target) for c in ring)
            force = inflow * ASSAULT_UPDATES
            begun = any(target in survey.aimed_at(cell) for cell in ring)
            needed = (style.nerve if begun else style.odds) * survey.opposition[target]
            if force >= needed:
                if survey.opposition[target] > TOKEN_FORCE:
                    joining = [cell for cell in ring if survey.troops[cell] > TOKEN_FORCE]
                    wanted.update(dict.fromkeys(joining, target))
                    busy.update(joining)
                    self.assaults.add(target)
                continue
            for cell in ring:
                if wanted[cell] == target:
                    wanted[cell] = self._flank(cell, target)

    def _flank(self, cell: int, target: int) -> int:
        """A cell that waits fills up, then spills to another side of the target."""
        survey = self._survey
        if survey.troops[cell] < MASSED * survey.full:
            return cell
        # Only on hexes and octagons do two sides of a cell have neighbours that touch.
        flanks = survey.grid.around(1 if survey.grid.most_sides > 4 else 2)[target]
        beside = [
            near
            for near in survey.grid.neighbours[cell]
            if near != target
            and near != cell
            and survey.level[near] >= 0
            and SWAMPING_ODDS * survey.opposition[near] <= survey.troops[cell]
            and survey.troops[near] < MASSED * survey.full
            and self.wanted.get(near) != cell
            and near in flanks
        ]
        if beside:
            aimed = survey.aimed_at(cell)
            return min(beside, key=lambda near: (near not in aimed, survey.troops[near]))
        # With nowhere to spread, a full cell only wastes what its towns make.
        return target if survey.troops[cell] >= BRIMMING * survey.full else cell
