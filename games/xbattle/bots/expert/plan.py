"""`hard`'s plan, with free towns shared out, earlier relief, and a forecast before each attack."""

from games.xbattle.bots.expert.board import ExpertBoard
from games.xbattle.bots.expert.forecast import forecast
from games.xbattle.bots.expert.routes import ExpertRoutes
from games.xbattle.bots.plan import FLANKING_ODDS, READY_TO_FLANK, Plan
from games.xbattle.bots.skill import Skill
from games.xbattle.grid import SIDES_IN
from games.xbattle.state import NOBODY

CLAIM_STEPS = 6
"""A free town needs no more troops once some are on their way from this near."""
CONTESTED_STEPS = 3
"""Unless enemy troops are this near to it."""
TOWN_WORTH, CELL_WORTH, ORDER_WORTH = 25, 6, 2
"""In troops: taking a town, taking another cell, and not having to call an attack off."""


class ExpertPlan(Plan):
    _board: ExpertBoard

    def __init__(self, board: ExpertBoard, skill: Skill) -> None:
        claims = _claims(board)
        super().__init__(board, skill, ExpertRoutes(board, skill, set(claims)))
        on_the_way = (cell for path in claims.values() for cell in path if cell in self.wanted)
        self.leave_alone([cell for cell in on_the_way if board.vectors[cell]])
        self.leave_alone(list(board.standing))  # A new vector would end the standing order.

    def leave_alone(self, cells: list[int]) -> None:
        for cell in cells:
            self.wanted[cell] = next(iter(self._board.aimed_at(cell)), cell)

    def _should_attack(self, target: int, ring: list[int], begun: bool) -> bool:
        board = self._board
        if not board.opposition[target]:
            return True
        gain, falls = forecast(board, ring, target)
        prize = TOWN_WORTH if target in board.towns else CELL_WORTH
        return gain + falls * prize + begun * ORDER_WORTH > 0

    def _flank(self, cell: int, target: int) -> int:
        """A full cell spreads wherever there is room, and never joins a lost fight."""
        board, flank = self._board, super()._flank(cell, target)
        if flank != target:
            return flank
        roomy = [
            near
            for near in board.grid.neighbours[cell]
            if near != target and board.level[near] >= 0 and self.wanted.get(near) != cell
            if FLANKING_ODDS * board.opposition[near] <= board.troops[cell]
            if board.troops[near] < READY_TO_FLANK * board.full
        ]
        aimed, cost = board.aimed_at(cell), self.routes.cost
        return min(roomy, key=lambda near: (near not in aimed, cost[near]), default=cell)


def _claims(board: ExpertBoard) -> dict[int, list[int]]:
    """For each free town that our team is about to take, the way from its nearest troops."""
    claims: dict[int, list[int]] = {}
    for cell in board.grid.cells:
        if board.troops[cell] and board.friendly(cell) and (path := _way_to_town(board, cell)):
            *way, town = path
            if not board.enemies_near(town, CONTESTED_STEPS):
                claims[town] = min(claims.get(town, way), way, key=len)
    return claims


def _way_to_town(board: ExpertBoard, cell: int) -> list[int]:
    """Follow vectors and marks from a cell. Empty unless they soon lead to a free town."""
    path = [cell]
    for _ in range(CLAIM_STEPS):
        sides = SIDES_IN[board.vectors[cell] if board.friendly(cell) else board.marks.get(cell, 0)]
        if not sides or board.hostile[cell]:
            break
        cell = board.grid.neighbours[cell][sides[0]]
        path.append(cell)
        if cell in board.towns and board.owner[cell] == NOBODY:
            return path
    return []
