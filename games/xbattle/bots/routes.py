"""Where troops are wanted, and the cheapest way there from every cell."""

import heapq
from math import inf

from games.xbattle.bots.style import Style
from games.xbattle.bots.survey import NEVER, Survey
from games.xbattle.state import NOBODY

UNEXPLORED_PRICE, STALE_PRICE = 1, 5
STALE_UPDATES = 120
"""Ground that has been out of sight for this long is worth another look."""


class Routes:
    """`cost` falls along each route, and `ahead` is the next cell, or the cell itself at a goal."""

    def __init__(self, survey: Survey, style: Style) -> None:
        self._survey, self._style = survey, style
        grid, level = survey.grid, survey.level
        self.cost = cost = [inf] * len(grid.cells)
        self.ahead = ahead = list(grid.cells)
        self.order: list[int] = []
        """The cells that have a route, cheapest first."""
        queue = [(price, cell) for cell, price in self._goals().items()]
        heapq.heapify(queue)
        for price, cell in queue:
            cost[cell] = price
        while queue:
            price, cell = heapq.heappop(queue)
            if price > cost[cell]:
                continue
            self.order.append(cell)
            for near in grid.neighbours[cell]:
                if level[near] < 0 or cost[near] <= price:
                    continue
                through = price + self.step(near, cell)
                if through < cost[near]:
                    cost[near], ahead[near] = through, cell
                    heapq.heappush(queue, (through, near))

    def step(self, cell: int, target: int) -> float:
        survey, style = self._survey, self._style
        price = 1 + style.wariness * survey.opposition[target] / survey.full
        if style.reads_slopes and (survey.level[cell] or survey.level[target]):
            price += 1 / (survey.pace_between(cell, target) * survey.options["move"]) - 1
        # Ground already held needs no new orders.
        return price - 0.1 * (survey.owner[target] == survey.seat)

    def _goals(self) -> dict[int, float]:
        """Each goal's price: the lower, the further troops will come for it."""
        survey, style = self._survey, self._style
        goals: dict[int, float] = {}
        for cell, seen_at in enumerate(survey.seen_at):
            if survey.level[cell] < 0:
                continue
            if survey.hostile[cell]:
                goals[cell] = 0
            elif seen_at == NEVER:
                goals[cell] = UNEXPLORED_PRICE
            elif survey.tick - seen_at > STALE_UPDATES:
                goals[cell] = STALE_PRICE
            elif survey.farms and survey.owner[cell] == NOBODY:
                goals[cell] = 0
        for cell, growth in survey.towns.items():
            worth = min(1.5, growth / 100 + 0.25) + (cell in survey.capitals)
            if survey.owner[cell] == NOBODY:
                goals[cell] = -style.town_pull * worth
            elif survey.hostile[cell]:
                goals[cell] = -style.raid_pull * worth
            elif style.guard_pull and self._in_danger(cell):
                goals[cell] = -style.guard_pull * worth
        return goals

    def _in_danger(self, town: int) -> bool:
        survey = self._survey
        threat = sum(survey.opposition[near] for near in survey.grid.around(1)[town])
        return threat > survey.troops[town]
