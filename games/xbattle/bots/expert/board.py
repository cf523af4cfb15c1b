"""The rest of a view, which the lower levels do not read, and what `expert` remembers."""

from collections.abc import Iterable

from games.engine import Json, Situation
from games.xbattle.bots.board import NEVER, Board
from games.xbattle.grid import SIDES_IN

GUARD_SHARE = 0.5
"""A town that fires keeps this many troops for each enemy within two steps."""
MOST_GUARD = 0.6
"""But no more than this share of a full cell."""
RETRY_UPDATES = 10
"""A work may be refused, so a cell is not told again at once."""


class ExpertBoard(Board):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        view, memory, teams = situation.view, situation.memory, situation.view["board"]["teams"]
        self.effort = situation.effort
        self.updates_left: int = view["board"]["last_tick"] - self.tick
        self.held = [cell for cell in self.own if cell not in self.battles]
        self.reserves: dict[int, int] = {int(name): n for name, n in view["reserves"].items()}
        self.standing: dict[int, Json] = {
            int(name): job for name, job in view["standing"].items() if self.holds(int(name))
        }
        self.marks: dict[int, int] = {
            int(name): sides for own in view["marks"].values() for name, (_, sides) in own.items()
        }
        """The vectors that our team will have in each cell once it takes it."""
        own_marks = view["marks"].get(str(self.seat), {})
        self.marching = {int(name) for name, (kind, _) in own_marks.items() if kind == "march"}
        self.engaged: dict[int, int] = {
            int(name): sum(forces.values()) - self.opposition[int(name)]
            for name, forces in view["battles"].items()
        }
        """Our team's troops in each battle."""
        self.unfinished = {int(name) for name, (_, built) in view["towns"].items() if built < 100}
        """Towns that are partly built or partly scuttled."""
        self.own_towns = sorted(filter(self.holds, self.towns))

        foes = [row for seat, row in view["table"].items() if teams[int(seat)] != teams[self.seat]]
        theirs = sum(growth - land * self.farms for land, _, growth in foes)
        ours = sum(growth for town, growth in self.towns.items() if self.friendly(town))
        self.lead: int = ours - theirs
        """The growth of our team's towns, less that of all its enemies'."""
        self.towns_are_hidden: bool = sum(self.towns.values()) < ours + theirs
        """Whether the table shows more growth than the towns that we know of have."""

        self.dropped_at: dict[int, int] = memory.setdefault("dropped_at", {})
        """The update of our last drop on each cell."""
        self.tried_at: dict[int, int] = memory.setdefault("tried_at", {})
        """The update at which each cell was last told to build, dig or fill."""
        self.garrisons: dict[int, int] = memory.setdefault("garrisons", {})
        """The enemy troops last seen in each town."""
        self.scuttled = self.unfinished.intersection(self.garrisons)
        """The unfinished towns that we have seen at work."""
        self.garrisons.update({t: self.opposition[t] for t in self.towns if self.sees(t)})
        self.enemy_towns: set[int] = memory.setdefault("enemy_towns", set())
        """The towns that an enemy held when we last saw them."""
        self.enemy_towns -= set(filter(self.sees, self.enemy_towns))
        self.enemy_towns |= {town for town in self.towns if self.hostile[town]}
        self.moats: set[int] = memory.setdefault("moats", set())
        """The cells that we have chosen to flood."""
        self.behind_moat = self.lead <= 0 and any(self.level[moat] < 0 for moat in self.moats)
        """Whether we have dug a moat, and are not yet ahead."""

    def sees(self, cell: int) -> bool:
        return self.seen_at[cell] == self.tick

    def enemies_near(self, cell: int, steps: int) -> int:
        return sum(self.opposition[near] for near in self.grid.around(steps)[cell])

    def friends_near(self, cell: int) -> int:
        """Our team's troops in a cell and beside it."""
        return sum(self.troops[near] for near in self.grid.around(1)[cell] if self.friendly(near))

    def mobile(self, cell: int) -> int:
        """The troops that a reserve does not hold back."""
        return max(0, self.troops[cell] - self.reserves.get(cell, 0))

    def inflow(self, cell: int, sources: Iterable[int]) -> float:
        """The troops that these cells will send into it in the next update."""
        return sum(
            self.mobile(source) * self.flow_rate(source, cell) / len(aimed)
            for source in sources
            if source != cell and cell in (aimed := self.aimed_at(source))
        )

    def enemy_inflow(self, cell: int) -> float:
        return self.inflow(cell, (c for c in self.grid.neighbours[cell] if self.hostile[c]))

    def can_pay(self, cell: int, order: str) -> bool:
        return order in self.costs and self.holds(cell) and self.troops[cell] > self.costs[order]

    def shots_in(self, cell: int, weapon: str) -> int:
        """How often a cell can fire without leaving a town open, or robbing a work."""
        if not self.can_pay(cell, weapon) or cell in self.standing or cell in self.unfinished:
            return 0
        guard = 0.0
        if cell in self.towns:
            guard = min(GUARD_SHARE * self.enemies_near(cell, 2), MOST_GUARD * self.full)
        return max(0, self.troops[cell] - 1 - int(guard)) // self.costs[weapon]

    def aim(self, cell: int, target: int) -> Json:
        """The order that points a cell at a neighbour, or at itself to clear its vectors."""
        sides = SIDES_IN[self.grid.towards(cell, target)]
        return {"type": "aim", "cell": cell, "sides": list(sides)}

    def work(self, cell: int, order: str) -> Json | None:
        """The order for a work, if the cell can take it. It is a standing one where allowed."""
        if cell in self.standing or self.tick - self.tried_at.get(cell, NEVER) < RETRY_UPDATES:
            return None
        if not (self.options["manage"] or self.can_pay(cell, order)):
            return None
        self.tried_at[cell] = self.tick
        return {"type": order, "cell": cell, "standing": self.options["manage"]}
