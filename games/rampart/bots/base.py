"""What every level shares: waiting for a phase, and keeping to a human pace."""

from abc import abstractmethod

from games.engine import Bot, Json, Situation
from games.rampart.bots.fitting import Fit
from games.rampart.bots.sight import Sight
from games.rampart.grid import Point

DECISIONS_PER_PLACEMENT = 3


class PacedBot(Bot):
    """Fires once a decision at most, and places something every third. Its notes last one phase."""

    def decide(self, situation: Situation) -> list[Json]:
        view, notes = situation.view, situation.memory
        phase, sight = view["phase"], Sight(situation, situation.seat)
        if sight.player["done"] or not phase["starts"] <= view["tick"] < phase["ends"]:
            return []
        if notes.get("phase") != phase["number"]:
            notes.clear()
            notes.update(phase=phase["number"], decisions=0)
        notes["decisions"] += 1
        if phase["kind"] != "battle" and notes["decisions"] % DECISIONS_PER_PLACEMENT != 2:
            return []
        order = self._order(sight, phase["kind"])
        return [{**order, "phase": phase["number"]}] if order else []

    def _order(self, sight: Sight, kind: str) -> Json | None:
        if kind == "choose":
            return {"type": "choose", "castle": self.choose(sight)}
        if kind == "cannons":
            site = self.site_cannon(sight)
            return {"type": "cannon", "x": site[0], "y": site[1]} if site else {"type": "done"}
        if kind == "battle":
            target = self.aim(sight) if sight.has_ready_cannon() else None
            return {"type": "fire", "x": target[0], "y": target[1]} if target else None
        fit = self.build(sight)
        if not fit:
            return None
        where = {"x": fit.x, "y": fit.y, "rotation": fit.rotation}
        return {"type": "place", "piece": sight.player["piece"], **where}

    @abstractmethod
    def choose(self, sight: Sight) -> int: ...

    @abstractmethod
    def site_cannon(self, sight: Sight) -> Point | None: ...

    @abstractmethod
    def aim(self, sight: Sight) -> Point | None: ...

    @abstractmethod
    def build(self, sight: Sight) -> Fit | None: ...
