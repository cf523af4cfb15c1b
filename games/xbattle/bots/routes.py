"""Where troops are wanted, and the cheapest way there from every cell."""

import heapq
from math import inf

from games.xbattle.bots.board import NEVER, Board
from games.xbattle.bots.skill import Skill
from games.xbattle.state import NOBODY

UNEXPLORED_PRICE, STALE_PRICE = 1, 5
STALE_UPDATES = 120
"""Ground that has been out of sight for this long is worth another look."""


class Routes:
    """`cost` falls along each route, and `ahead` is the next cell, or the cell itself at a goal."""

    def __init__(self, board: Board, skill: Skill) -> None:
        self._board, self._skill = board, skill
        grid, passable = board.grid, self._passable()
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
                if not passable[near] or cost[near] <= price:
                    continue
                through = price + self.step(near, cell)
                if through < cost[near]:
                    cost[near], ahead[near] = through, cell
                    heapq.heappush(queue, (through, near))

    def step(self, cell: int, target: int) -> float:
        board, skill = self._board, self._skill
        price = 1 + skill.enemy_detour * board.opposition[target] / board.full
        if board.level[cell] or board.level[target]:
            rate = board.flow_rate(cell, target)
            if not rate:
                return inf
            if skill.reads_slopes:
                price += 1 / (rate * board.options["move"]) - 1
        # Ground already held needs no new orders.
        return price - 0.1 * (board.owner[target] == board.seat)

    def _passable(self) -> list[bool]:
        return [level >= 0 for level in self._board.level]

    def _goals(self) -> dict[int, float]:
        """Each goal's price: the lower, the further troops will come for it."""
        board, skill = self._board, self._skill
        goals: dict[int, float] = {}
        for cell, seen_at in enumerate(board.seen_at):
            if board.level[cell] < 0:
                continue
            if board.hostile[cell]:
                goals[cell] = 0
            elif seen_at == NEVER:
                goals[cell] = UNEXPLORED_PRICE
            elif board.tick - seen_at > STALE_UPDATES:
                goals[cell] = STALE_PRICE
            elif board.wants_land and board.owner[cell] == NOBODY:
                goals[cell] = 0
        for cell, growth in board.towns.items():
            worth = min(1.5, growth / 100 + 0.25) + (cell in board.capitals)
            if board.owner[cell] == NOBODY:
                goals[cell] = -skill.town_priority * worth
            elif board.hostile[cell]:
                goals[cell] = -skill.enemy_town_priority * worth
            elif skill.defence_priority and self._in_danger(cell):
                goals[cell] = -skill.defence_priority * worth
        return goals

    def _in_danger(self, town: int) -> bool:
        board = self._board
        threat = sum(board.opposition[near] for near in board.grid.around(1)[town])
        return threat > board.troops[town]
