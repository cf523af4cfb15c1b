"""A match in progress, and its checkpoints."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PlainSerializer, TypeAdapter

from games.engine import Json, Outcome, Rng
from games.engine.rng import derive_seed
from games.rampart import grid, maps
from games.rampart.actions import PhaseKind
from games.rampart.grid import Point
from games.rampart.options import Options
from games.rampart.weapons import BIG_GUN, WeaponKind

HexInt = Annotated[int, PlainSerializer(hex), BeforeValidator(lambda text: int(text, 16))]
"""A bitboard or a seed: too wide for a JSON number."""
ShipKind = Literal["plain", "landing", "red"]

CANNON_HP = 4
FLEET_SEAT = -1


@dataclass(slots=True)
class Phase:
    number: int = 0
    kind: PhaseKind = "choose"
    starts: int = 0
    ends: int = 0


@dataclass(slots=True)
class Player:
    land: HexInt
    lives: int
    home: int
    score: int = 0
    out: bool = False
    left: bool = False
    """Resigned or forfeited, and so has no share in a win of the team."""
    starting: bool = True
    """Has yet to place the cannons that come with a new castle."""
    done: bool = False
    to_place: int = 0
    last_fired: int = -1
    piece: int = 0
    rested_at: int = 0
    """For the rate limit: each piece placed moves this tick on by `PIECE_TICKS`."""


@dataclass(slots=True)
class Block:
    """Something that takes a square of a seat's land."""

    seat: int
    x: int
    y: int
    size: int = field(default=2, kw_only=True)

    @property
    def tiles(self) -> int:
        return grid.block(self.x, self.y, self.size)


@dataclass(slots=True)
class Castle(Block):
    repairs: int = 0
    """The build phases that a wrecked castle must still end enclosed."""


@dataclass(slots=True)
class Balloon(Block):
    pass


@dataclass(slots=True)
class Cannon(Block):
    hp: int = CANNON_HP
    armed: bool = True
    captor: Balloon | None = None
    """The balloon that has taken it over for this battle."""

    @property
    def kind(self) -> WeaponKind:
        return "big_gun" if self.size == BIG_GUN.size else "cannon"

    @property
    def gunner(self) -> int:
        """The seat that fires it."""
        return (self.captor or self).seat


@dataclass(slots=True)
class Bonus:
    seat: int
    spot: Point
    points: int


@dataclass(slots=True)
class Ball:
    seat: int
    gun: int
    source: Point
    target: Point
    launch: int
    lands: int
    burns: bool = False
    size: int = 2
    """That of the gun or ship which fired it."""


@dataclass(slots=True)
class Ship:
    kind: ShipKind
    hp: int
    milli_x: int
    """In thousandths of a tile, at the tick `since`."""
    y: int
    shore: int
    since: int = 0
    until: int = 0


@dataclass(slots=True)
class State:
    options: Options
    seed: HexInt
    map: list[str]
    players: list[Player]
    castles: list[Castle]
    phase: Phase = field(default_factory=Phase)
    round: int = 1
    tick: int = 0
    orders: int = 0
    walls: HexInt = 0
    enclosed: HexInt = 0
    cannons: dict[int, Cannon] = field(default_factory=dict)
    balls: dict[int, Ball] = field(default_factory=dict)
    pieces: list[str] = field(default_factory=list)
    last_id: int = 0
    outcome: Outcome | None = None

    level: int = 0
    waiting: list[ShipKind] = field(default_factory=list)
    ships: dict[int, Ship] = field(default_factory=dict)
    grunts: dict[int, Point] = field(default_factory=dict)
    fires: list[tuple[Point, int]] = field(default_factory=list)
    houses: HexInt = 0
    house_sites: HexInt = 0
    """Where houses stood at the start, and may be rebuilt."""
    balloons: dict[int, Balloon] = field(default_factory=dict)
    """Those on the ground."""
    bonuses: dict[int, Bonus] = field(default_factory=dict)

    changed_at: int = 0
    shown: Annotated[Json | None, Field(exclude=True)] = None
    """The view, kept until the next `touch`."""

    def touch(self) -> None:
        self.changed_at, self.shown = self.tick, None

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def rng_for(self, purpose: str) -> Rng:
        """A generator seeded by purpose and tick, so that checkpoints need not store one."""
        return Rng(derive_seed(self.seed, purpose, self.tick))

    def standing(self) -> tuple[int, ...]:
        return tuple([seat for seat, player in enumerate(self.players) if not player.out])

    def allied(self, seat: int, other: int) -> bool:
        """Whether two seats are the same, or in one team."""
        return any(seat in team and other in team for team in self.options.lineup)

    def owner(self, spot: Point) -> int:
        """The seat whose land a tile is."""
        return maps.BANK_MARKS.index(self.map[spot[1]][spot[0]])

    def in_order(self, seat: int, tiles: int) -> list[Point]:
        """Some of a seat's tiles, so ordered that like banks get like picks and tie-breaks."""
        return maps.in_bank_order(self.options.players, seat, tiles)

    def castle_plots(self) -> int:
        return grid.union(grid.plot(castle.x, castle.y) for castle in self.castles)

    def open_ground(self, seat: int) -> int:
        """A seat's empty tiles that are not enclosed."""
        return self.players[seat].land & ~self.occupied() & ~self.enclosed

    def occupied(self) -> int:
        blocks = [*self.castles, *self.cannons.values(), *self.balloons.values()]
        spots = [*self.grunts.values(), *(spot for spot, _ in self.fires)]
        things = [*(block.tiles for block in blocks), *(grid.tile(*spot) for spot in spots)]
        return grid.union([self.walls, self.houses, *things])

    def encloses(self, block: Block) -> bool:
        return not block.tiles & ~self.enclosed

    def territory(self, seat: int) -> int:
        return self.enclosed & self.players[seat].land

    def held_castles(self, seat: int) -> list[int]:
        """The ids of a seat's castles that are enclosed, and not wrecked."""
        return [
            number
            for number, castle in enumerate(self.castles)
            if castle.seat == seat and self.encloses(castle) and not castle.repairs
        ]

    def set_walls(self, walls: int) -> None:
        """Enclosure follows the walls at once, and so do the cannons, except in a battle."""
        self.walls = walls
        self.enclosed = grid.enclosed_by(walls)
        if self.phase.kind != "battle":
            self.arm_cannons()

    def arm_cannons(self) -> None:
        anywhere = self.options.loose_cannons
        for cannon in self.cannons.values():
            cannon.armed = cannon.hp > 0 and (anywhere or self.encloses(cannon))


_CHECKPOINT = TypeAdapter(State)


def dump(state: State) -> Json:
    data: Json = _CHECKPOINT.dump_python(state, mode="json", exclude={"options"})
    return data


def load(options: Options, data: Json) -> State:
    return _CHECKPOINT.validate_python({**data, "options": options})
