"""A view, laid out as lists for a bot to work on."""

from games.engine import Situation
from games.xbattle.grid import SIDES_IN, grid_of
from games.xbattle.options import CLIFF, SLOWEST_TICK_SECONDS
from games.xbattle.state import NOBODY

NEVER = -(10**6)


class Board:
    """Lists are by cell. Unexplored ground is taken for flat land."""

    def __init__(self, situation: Situation) -> None:
        view, layout = situation.view, situation.view["board"]
        self.seat, self.options = situation.seat, situation.options | layout.get("handicap", {})
        self.tick: int = view["tick"]
        self.seconds: float = self.tick * SLOWEST_TICK_SECONDS / self.options["speed"]
        self.full: int = layout["capacity"]
        self.farms: int = self.options["farms"]
        self.wants_land = bool(self.farms)
        """Whether empty land is a goal in itself."""
        self.costs: dict[str, int] = layout["costs"]
        self.top: int = layout["top"]
        self.grid = grid = grid_of(
            layout["tiling"], layout["width"], layout["height"], self.options["wrap"]
        )
        count = len(grid.cells)
        self.level = [view["terrain"].get(name, 0) for name in grid.names]
        self.owner, self.troops, self.vectors = [NOBODY] * count, [0] * count, [0] * count
        for name, (owner, troops, vectors) in view["cells"].items():
            cell = int(name)
            self.owner[cell], self.troops[cell], self.vectors[cell] = owner, troops, vectors
        self.own = [cell for cell in grid.cells if self.owner[cell] == self.seat]

        team = layout["teams"][self.seat]
        foes = {seat for seat, other in enumerate(layout["teams"]) if other != team}
        self.hostile = [owner in foes for owner in self.owner]
        self.opposition = [self.troops[cell] * self.hostile[cell] for cell in grid.cells]
        """Enemy troops, attackers included."""
        self.battles = {int(name) for name in view["battles"]}
        for name, forces in view["battles"].items():
            self.opposition[int(name)] = sum(n for seat, n in forces.items() if int(seat) in foes)
        self.capitals = {int(name) for name in view["capitals"]}
        self._apply_memory(situation)

    def _apply_memory(self, situation: Situation) -> None:
        """Like a person, a bot remembers where it has looked and the towns that it found."""
        view, memory, grid = situation.view, situation.memory, self.grid
        self.seen_at: list[int] = [self.tick] * len(grid.cells)
        self.towns: dict[int, int] = {}
        if "sight" in view:
            self.seen_at = memory.setdefault("seen_at", [NEVER] * len(grid.cells))
            for y, row in view["sight"].items():
                for cell, flag in enumerate(row, int(y) * grid.width):
                    if flag == "1":
                        self.seen_at[cell] = self.tick
            remembered = memory.get("towns", {}).items()
            self.towns = {cell: it for cell, it in remembered if self.seen_at[cell] < self.tick}
            memory["towns"] = self.towns
            levels = memory.setdefault("levels", {})
            levels.update(view["terrain"])
            self.level = [levels.get(name, 0) for name in grid.names]
        for name, (growth, built) in view["towns"].items():
            if built == 100:
                self.towns[int(name)] = growth

    def holds(self, cell: int) -> bool:
        return self.owner[cell] == self.seat and cell not in self.battles

    def friendly(self, cell: int) -> bool:
        return self.owner[cell] != NOBODY and not self.hostile[cell]

    def flow_rate(self, cell: int, target: int) -> float:
        """The share of a cell's troops that one vector moves in an update: 0 up a cliff."""
        options, level = self.options, self.level
        slope = options["hills"] * (level[target] - level[cell]) / (self.top or 1) / CLIFF
        pace: float = max(0, 1 - slope) / (options["move"] + options["forest"] * level[target])
        return pace

    def aimed_at(self, cell: int) -> list[int]:
        return [self.grid.neighbours[cell][side] for side in SIDES_IN[self.vectors[cell]]]

    def attackers_of(self, target: int) -> list[int]:
        """Our cells next to a target that are free to attack it."""
        return [cell for cell in self.grid.neighbours[target] if self.holds(cell)]
