"""What every level shares: waiting for a phase, and keeping to a human pace."""

from abc import abstractmethod

from games.engine import Bot, Json, Situation
from games.rampart.bots.arming import Purchase
from games.rampart.bots.board import Board
from games.rampart.bots.fitting import Fit
from games.rampart.grid import Point

DECISIONS_PER_PLACEMENT = 3
FIRST_PLACEMENT = 2
"""The decision of a phase at which it first places, as if it took a moment to look."""


class PacedBot(Bot):
    """Fires at most once a decision, and places a third as often. Its memory lasts one phase."""

    def decide(self, situation: Situation) -> list[Json]:
        view, memory = situation.view, situation.memory
        phase, board = view["phase"], Board(situation, situation.seat)
        if board.player["done"] or not phase["starts"] <= view["tick"] < phase["ends"]:
            return []
        if memory.get("phase") != phase["number"]:
            memory.clear()
            memory.update(phase=phase["number"], decisions=0, next_placement=FIRST_PLACEMENT)
        memory["decisions"] += 1
        if phase["kind"] != "battle" and memory["decisions"] < memory["next_placement"]:
            return []
        order = self._order(board, phase["kind"])
        if order and "x" in order and not self.move_cursor(board, (order["x"], order["y"])):
            return []
        memory["next_placement"] = memory["decisions"] + DECISIONS_PER_PLACEMENT
        return [{**order, "phase": phase["number"]}] if order else []

    def move_cursor(self, board: Board, target: Point) -> bool:
        """Move the cursor towards the target, and say whether it has arrived.

        If it has not, the bot chooses again at its next decision. By default it jumps there.
        """
        return True

    def _order(self, board: Board, kind: str) -> Json | None:
        if kind == "choose":
            return {"type": "choose", "castle": self.choose(board)}
        if kind == "cannons":
            purchase = self.buy(board)
            return {"type": "cannon", **purchase._asdict()} if purchase else {"type": "done"}
        if kind == "battle":
            target = self.aim(board) if board.has_ready_cannon() else None
            return {"type": "fire", "x": target[0], "y": target[1]} if target else None
        fit = self.build(board)
        if not fit:
            return None
        where = {"x": fit.x, "y": fit.y, "rotation": fit.rotation}
        return {"type": "place", "piece": board.player["piece"], **where}

    @abstractmethod
    def choose(self, board: Board) -> int: ...

    @abstractmethod
    def buy(self, board: Board) -> Purchase | None: ...

    @abstractmethod
    def aim(self, board: Board) -> Point | None: ...

    @abstractmethod
    def build(self, board: Board) -> Fit | None: ...
