"""A view, read back into bitboards."""

from functools import cached_property

from games.engine import Json, Rng, Situation
from games.rampart import grid
from games.rampart.maps import BANK_MARKS
from games.rampart.weapons import CANNON, WEAPONS, WeaponKind


def tiles_of(thing: Json) -> int:
    """The tiles of a castle, a cannon or a balloon."""
    return grid.block(thing["x"], thing["y"], size_of(thing))


def size_of(thing: Json) -> int:
    size: int = thing.get("size", CANNON.size)
    return size


class Board:
    """The board as one seat's bot sees it, and the random generator for one decision."""

    def __init__(self, situation: Situation, seat: int) -> None:
        self.situation = situation
        self.view = situation.view
        self.seat = seat
        self.player: Json = self.view["players"][str(seat)]

    @cached_property
    def rng(self) -> Rng:
        return Rng(self.situation.seed)

    @cached_property
    def land(self) -> int:
        return grid.marked(self.view["map"], BANK_MARKS[self.seat])

    def _ground(self, mark: str) -> int:
        ground = self.view["ground"]
        return grid.marked([ground[row] for row in grid.ROW_KEYS], mark) & self.land

    @cached_property
    def walls(self) -> int:
        return self._ground("#")

    @cached_property
    def enclosed(self) -> int:
        return self._ground("+")

    @cached_property
    def castles(self) -> dict[int, Json]:
        """The bank's castles that are not wrecked."""
        castles = self.view["castles"].items()
        return {int(n): c for n, c in castles if c["seat"] == self.seat and not c["wrecked"]}

    @cached_property
    def cannons(self) -> list[Json]:
        return [c for c in self.view["cannons"].values() if c["seat"] == self.seat and c["hp"]]

    @cached_property
    def armed(self) -> list[Json]:
        return [cannon for cannon in self.cannons if cannon["armed"]]

    def _on_bank(self, field: str) -> list[Json]:
        things = self.view.get(field, {}).values()
        return [thing for thing in things if grid.tile(thing["x"], thing["y"]) & self.land]

    def _keyed_tiles(self, field: str) -> int:
        keys = self.view.get(field, ())
        return self.land & grid.union(grid.tile(*map(int, key.split(","))) for key in keys)

    @cached_property
    def grunts(self) -> int:
        return sum(grid.tile(grunt["x"], grunt["y"]) for grunt in self._on_bank("grunts"))

    @cached_property
    def houses(self) -> int:
        return self._keyed_tiles("houses")

    @cached_property
    def bonuses(self) -> dict[int, int]:
        """The points of each of the bank's bonus squares, by its tile."""
        return {grid.tile(b["x"], b["y"]): b["points"] for b in self._on_bank("bonuses")}

    @cached_property
    def wrecked_castles(self) -> list[Json]:
        return [castle for castle in self._on_bank("castles") if castle["wrecked"]]

    @cached_property
    def free(self) -> int:
        """The bank's empty tiles."""
        fields = ("castles", "cannons", "balloons")
        blocks = (tiles_of(thing) for name in fields for thing in self.view.get(name, {}).values())
        spots = self.grunts | self.houses | self._keyed_tiles("fires")
        return self.land & ~grid.union([self.walls, spots, *blocks])

    @cached_property
    def buildable(self) -> int:
        """Where a wall does no harm: not on a house, and not over a bonus square."""
        return self.free & ~grid.union(self.bonuses)

    @property
    def room(self) -> int:
        return self.free & self.enclosed

    def sites(self, kind: WeaponKind) -> int:
        """The top left tiles of the places where a weapon fits."""
        return grid.block_corners(self.room, WEAPONS[kind].size)

    def affordable(self) -> list[WeaponKind]:
        """The weapons on offer that the seat can pay for, and has room for."""
        offered = self.view.get("weapons", ["cannon"])
        left = self.player["to_place"]
        return [kind for kind in offered if WEAPONS[kind].cost <= left and self.sites(kind)]

    def enemies(self) -> list[int]:
        """Those who are still in the match."""
        team = next((t for t in self.view.get("teams", ()) if self.seat in t), [self.seat])
        players = self.view["players"].items()
        return [int(seat) for seat, other in players if int(seat) not in team and not other["out"]]

    def has_ready_cannon(self) -> bool:
        busy = {str(ball["gun"]) for ball in self.view["balls"].values()}
        return any(
            cannon["armed"] and number not in busy
            for number, cannon in self.view["cannons"].items()
            if cannon.get("captor", cannon["seat"]) == self.seat
        )

    def any_of(self, tiles: int) -> grid.Point:
        return grid.pick(tiles, self.rng)
