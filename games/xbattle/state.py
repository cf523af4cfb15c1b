"""A match in progress."""

from math import lcm
from typing import Literal, NamedTuple

from games.engine import Json, Outcome, Rng
from games.xbattle.grid import Grid
from games.xbattle.options import Options

NOBODY = -1
BASE_GROWTH = 100
LEAST_TOWN_GROWTH = 50
RULES_VERSION = 3


class Town(NamedTuple):
    growth: int
    segments: int


class Mark(NamedTuple):
    """An order that waits in a cell."""

    kind: Literal["march", "turn", "halt", "chain"]
    sides: int
    only: bool
    waited: int = 0
    sidestep: bool = False
    """A column that goes up or down triangles is taking its step sideways."""


class Standing(NamedTuple):
    order: str
    target: int | None = None


class Gesture(NamedTuple):
    """A vector order as it was given at `cell`, so that it can be given again elsewhere."""

    kind: str
    cell: int
    sides: int
    only: bool


class Sample(NamedTuple):
    """One point of the final chart."""

    tick: int
    land: list[int]
    troops: list[int]


def _capacities(grid: Grid, maxval: int) -> list[int]:
    small = max(1, maxval * 7 // 20)
    return [small if grid.is_small(cell) else maxval for cell in grid.cells]


class State:
    """Lists are by cell, unless they say otherwise.

    In a battle, `owner` and `troops` are the defender's, and the rest are in `attackers`.
    Troops that join an ally's become the ally's, so a cell never holds two sides of one team.
    """

    def __init__(self, options: Options, rng: Rng, rules_version: int = RULES_VERSION) -> None:
        self.options = options
        self.rules_version = rules_version
        self.rng = rng
        self.grid = grid = options.grid
        self.teams = options.seat_teams
        self.top, self.deepest, self.relief = options.top, options.deepest, options.relief
        self.foggy = options.foggy
        self.sides = sides = options.by_seat
        """By seat: the options with its handicap. Read whatever is in `PER_SIDE` from here."""
        self.costs = [side.costs for side in sides]
        """By seat."""
        self.capacity = [_capacities(grid, side.maxval) for side in sides]
        """By seat, and then by cell."""
        self.segments = lcm(*(side.build or 1 for side in sides))
        """How many segments a finished town has. A side with a lower `build` adds several."""

        count = len(grid.cells)
        self.level = [0] * count
        self.growth = [0] * count
        self.owner = [NOBODY] * count
        self.troops = [0] * count
        self.vectors = [0] * count
        self.reserve = [0] * count
        self.idle = [0] * count
        """Updates for which the cell has been empty, where the match has erosion."""
        self.attackers: dict[int, dict[int, int]] = {}
        self.towns: dict[int, Town] = {}
        self.capitals: dict[int, int] = {}
        self.standing: dict[int, Standing] = {}
        self.fired: set[int] = set()

        self.marks: list[dict[int, Mark]] = [{} for _ in self.teams]
        """By seat."""
        self.built = [0] * len(sides)
        """By seat: the towns that it has finished, less the finished ones that it has scuttled."""
        self.gestures: dict[int, Gesture] = {}
        """Each seat's last vector order, for `repeat`."""
        self.known_levels: dict[int, dict[str, int]] = {team: {} for team in self.teams}
        self.known_towns: dict[int, Json] = {team: {} for team in self.teams}
        """What each team remembers, as its view shows it. Replaced, never changed."""
        self.sights: dict[int, set[int]] = {}
        self.sighted: object = None
        """A cache of each team's visible cells, and the forces from which it was computed."""

        self.tick = 0
        self.rotor = 0
        """The side that troops flow through first. It advances for each cell that flows."""
        self.orders = 0
        self.out: list[int] = []
        self.left: list[int] = []
        """Those of `out` that resigned or forfeited."""
        self.dominance: tuple[int, int] | None = None
        """A team, and the tick at which it will have dominated for long enough."""
        self.table: list[list[int]] = []
        """The `totals` after the last update. Replaced, never changed."""
        self.samples: list[Sample] = []
        self.outcome: Outcome | None = None

    def in_play(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.teams)) if seat not in self.out)

    def winners(self, team: int) -> tuple[int, ...]:
        return tuple(seat for seat in self.members(team) if seat not in self.left)

    def members(self, team: int) -> tuple[int, ...]:
        return tuple(seat for seat, own in enumerate(self.teams) if own == team)

    def holds(self, seat: int, cell: int) -> bool:
        """Whether the cell is this seat's, and at peace."""
        return self.owner[cell] == seat and cell not in self.attackers

    def forces(self, cell: int) -> dict[int, int]:
        """The troops of each seat that has any in the cell, in seat order."""
        present = {self.owner[cell]: self.troops[cell], **self.attackers.get(cell, {})}
        return {seat: troops for seat, troops in sorted(present.items()) if troops}

    def steer(self, cell: int, vectors: int) -> None:
        """Set a cell's vectors. A change ends its standing order."""
        if vectors != self.vectors[cell]:
            self.vectors[cell] = vectors
            self.standing.pop(cell, None)

    def hand_to(self, cell: int, seat: int, troops: int = 0) -> None:
        """Give a cell a new owner, or none. Only the ground and the town stay."""
        self.owner[cell], self.troops[cell] = seat, troops
        self.vectors[cell] = self.reserve[cell] = self.idle[cell] = 0
        self.standing.pop(cell, None)

    def set_town(self, cell: int, town: Town | None) -> None:
        if town:
            self.towns[cell] = town
            self.growth[cell] = town.growth if town.segments == self.segments else 0
        else:
            self.towns.pop(cell, None)
            self.growth[cell] = self.options.farms if self.level[cell] >= 0 else 0

    def set_level(self, cell: int, level: int) -> None:
        self.level[cell] = level
        self.set_town(cell, self.towns.get(cell) if level >= 0 else None)
        if level < 0:
            self.hand_to(cell, NOBODY)

    def totals(self) -> list[list[int]]:
        """Each seat's land, troops and growth."""
        totals = [[0, 0, 0] for _ in self.teams]
        for seat, troops, growth in zip(self.owner, self.troops, self.growth, strict=True):
            if seat != NOBODY:
                total = totals[seat]
                total[0] += 1
                total[1] += troops
                total[2] += growth
        for attackers in self.attackers.values():
            for seat, troops in attackers.items():
                totals[seat][1] += troops
        return totals
