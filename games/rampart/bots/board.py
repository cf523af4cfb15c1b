"""A view, read back into bitboards."""

from functools import cached_property

from games.engine import Json, Rng, Situation
from games.rampart import grid
from games.rampart.maps import BANK_MARKS


def tiles_of(thing: Json) -> int:
    """The tiles of a castle or a cannon."""
    return grid.block(thing["x"], thing["y"])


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
    def grunts(self) -> int:
        return sum(grid.tile(g["x"], g["y"]) for g in self.view.get("grunts", {}).values())

    @cached_property
    def free(self) -> int:
        """The bank's empty tiles."""
        view = self.view
        blocks = map(tiles_of, [*view["castles"].values(), *view["cannons"].values()])
        fires = (grid.tile(*map(int, key.split(","))) for key in view.get("fires", ()))
        return self.land & ~grid.union([self.walls, self.grunts, *blocks, *fires])

    def has_ready_cannon(self) -> bool:
        busy = {str(ball["gun"]) for ball in self.view["balls"].values()}
        return any(
            cannon["seat"] == self.seat and cannon["armed"] and number not in busy
            for number, cannon in self.view["cannons"].items()
        )

    def any_of(self, tiles: int) -> grid.Point:
        return grid.pick(tiles, self.rng)
