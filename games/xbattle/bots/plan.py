"""Where a bot wants each of its cells to send its troops."""

from games.xbattle.bots.board import Board
from games.xbattle.bots.routes import Routes
from games.xbattle.bots.skill import Skill

SLACK = 0.6
"""A vector stays if its route is no more than this much longer than the best."""
ASSAULT_UPDATES = 3
"""An attack is as strong as the troops that it can send in over this many updates."""
FLANKING_ODDS = 3
READY_TO_FLANK = 0.6
NEARLY_FULL = 0.85
"""Shares of a full cell."""
NEGLIGIBLE_TROOPS = 2
"""So few troops that they neither need nor help a planned attack."""


class Plan:
    def __init__(self, board: Board, skill: Skill, routes: Routes | None = None) -> None:
        self._board, self._skill = board, skill
        self.routes = routes or Routes(board, skill)
        self.wanted = {cell: self._supply(cell) for cell in board.own}
        """Where each of our cells should send its troops. Itself, to keep them."""
        self.assaults: set[int] = set()
        if skill.odds:
            self._plan_assaults()

    def is_set(self, cell: int) -> bool:
        return self._board.vectors[cell] == self._board.grid.towards(cell, self.wanted[cell])

    def _supply(self, cell: int) -> int:
        routes, aimed = self.routes, self._board.aimed_at(cell)
        if len(aimed) == 1 and routes.ahead[cell] != cell:
            cost = routes.cost[aimed[0]]
            downhill = cost < routes.cost[cell]
            if downhill and cost + routes.step(cell, aimed[0]) <= routes.cost[cell] + SLACK:
                return aimed[0]
        return routes.ahead[cell]

    def _plan_assaults(self) -> None:
        """Attack from every side at once if that will win. If not, mass and spread round."""
        board, wanted = self._board, self.wanted
        targets = {target for target in wanted.values() if board.hostile[target]}
        busy: set[int] = set()
        for target in sorted(targets, key=lambda cell: (self.routes.cost[cell], cell)):
            ring = [cell for cell in board.attackers_of(target) if cell not in busy]
            begun = any(target in board.aimed_at(cell) for cell in ring)
            if self._should_attack(target, ring, begun):
                if board.opposition[target] > NEGLIGIBLE_TROOPS:
                    joining = [cell for cell in ring if board.troops[cell] > NEGLIGIBLE_TROOPS]
                    wanted.update(dict.fromkeys(joining, target))
                    busy.update(joining)
                    self.assaults.add(target)
                continue
            for cell in ring:
                if wanted[cell] == target:
                    wanted[cell] = self._flank(cell, target)

    def _should_attack(self, target: int, ring: list[int], begun: bool) -> bool:
        board, skill = self._board, self._skill
        inflow = sum(board.troops[cell] * board.flow_rate(cell, target) for cell in ring)
        odds = skill.retreat_odds if begun else skill.odds
        return inflow * ASSAULT_UPDATES >= odds * board.opposition[target]

    def _flank(self, cell: int, target: int) -> int:
        """A waiting cell gathers troops, then sends them round to another side of the target."""
        board = self._board
        if board.troops[cell] < READY_TO_FLANK * board.full:
            return cell
        # Only on hexes and octagons do two sides of a cell have neighbours that touch.
        flanks = board.grid.around(1 if board.grid.most_sides > 4 else 2)[target]
        beside = [
            near
            for near in board.grid.neighbours[cell]
            if near != target
            and near != cell
            and board.level[near] >= 0
            and FLANKING_ODDS * board.opposition[near] <= board.troops[cell]
            and board.troops[near] < READY_TO_FLANK * board.full
            and self.wanted.get(near) != cell
            and near in flanks
        ]
        if beside:
            aimed = board.aimed_at(cell)
            return min(beside, key=lambda near: (near not in aimed, board.troops[near]))
        # With nowhere to spread, a full cell only wastes what its towns make.
        return target if board.troops[cell] >= NEARLY_FULL * board.full else cell
