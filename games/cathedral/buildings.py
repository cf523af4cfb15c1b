"""The buildings, their poses, and every place where each can stand."""

from collections.abc import Iterator
from typing import NamedTuple

from games.cathedral.board import NAMES, SIZE, STRIDE, indexes, names_of
from games.engine import ContextText, Text

LIGHT, DARK = 0, 1
SIDES = (ContextText("side", "Light"), ContextText("side", "Dark"))
FACINGS = ("n", "e", "s", "w")

Cells = tuple[tuple[int, int], ...]


class Piece(NamedTuple):
    """A building at one place in the town."""

    building: "Building"
    facing: str
    square: str
    """Where its anchor lies."""
    mask: int

    @property
    def squares(self) -> list[str]:
        return names_of(self.mask)

    def __str__(self) -> str:
        return f"{self.building.code}{self.facing}{self.square}"


class Pose:
    """A building turned one way. `cells` are steps right and down from its anchor."""

    def __init__(self, building: "Building", facing: str, cells: Cells) -> None:
        self.facing = facing
        self.cells = cells
        steps = sorted(y * STRIDE + x for x, y in cells)
        self.shifts = tuple(step - steps[0] for step in steps[1:])
        """How far each other square lies past the first, in reading order."""
        shape = sum(1 << step - steps[0] for step in steps)
        self.at_first = {
            anchor + steps[0]: Piece(building, facing, name, shape << anchor + steps[0])
            for anchor, name in NAMES.items()
            if all(
                0 <= anchor % STRIDE + x < SIZE and 0 <= anchor // STRIDE + y < SIZE
                for x, y in cells
            )
        }
        self.at_anchor = {piece.square: piece for piece in self.at_first.values()}

    def starts(self, room: int) -> int:
        """Where the first square can lie with the whole building inside `room`."""
        starts = room
        for shift in self.shifts:
            starts &= room >> shift
        return starts


class Building:
    """One side's kind of building. The Cathedral's `seat` is None."""

    def __init__(self, code: str, name: str, plan: str, seat: int | None) -> None:
        self.code = code
        self.name = name
        self.seat = seat
        self.size = plan.count("#")
        anchor = plan.index("#")
        cells = tuple(
            (x - anchor, y)
            for y, row in enumerate(plan.split("/"))
            for x, mark in enumerate(row)
            if mark == "#"
        )
        self.facings: dict[str, Pose] = {}
        distinct: dict[tuple[int, ...], Pose] = {}
        for facing in FACINGS:
            pose = self.facings[facing] = Pose(self, facing, cells)
            distinct.setdefault(pose.shifts, pose)
            cells = tuple((-y, x) for x, y in cells)
        self.poses = tuple(distinct.values())
        """One facing for each different outline."""

    def fits(self, room: int) -> bool:
        for pose in self.poses:  # noqa: SIM110 (searches call this most, and `any` is slower)
            if pose.starts(room):
                return True
        return False

    def placements(self, room: int) -> Iterator[Piece]:
        """Each different way to stand inside `room`."""
        for pose in self.poses:
            for first in indexes(pose.starts(room)):
                yield pose.at_first[first]

    def reach(self, room: int) -> int:
        """The squares of `room` that some placement covers."""
        reach = 0
        for pose in self.poses:
            if starts := pose.starts(room):
                reach |= starts
                for shift in pose.shifts:
                    reach |= starts << shift
        return reach

    def __repr__(self) -> str:
        return self.name if self.seat is None else f"{SIDES[self.seat]} {self.name}"

    def __reduce__(self) -> tuple[object, tuple[str, int]]:
        """Buildings are compared by identity, so a copied or unpickled game must share them."""
        return find_building, (self.code, self.seat or LIGHT)


# Code, name, copies, and the plan facing north: Light's, then Dark's where it is the mirror image.
_CATALOGUE = (
    ("TA", Text("Tavern"), 2, ["#"]),
    ("ST", ContextText("building", "Stable"), 2, ["#/#"]),
    ("IN", Text("Inn"), 2, ["#./##"]),
    ("BR", Text("Bridge"), 1, ["#/#/#"]),
    ("SQ", ContextText("building", "Square"), 1, ["##/##"]),
    ("MA", Text("Manor"), 1, [".#./###"]),
    ("AB", Text("Abbey"), 1, [".##/##.", "##./.##"]),
    ("IF", Text("Infirmary"), 1, [".#./###/.#."]),
    ("CS", Text("Castle"), 1, ["#.#/###"]),
    ("TO", Text("Tower"), 1, ["#../##./.##"]),
    ("AC", Text("Academy"), 1, ["##./.##/.#.", ".##/##./.#."]),
)

CATHEDRAL = Building("CA", ContextText("building", "Cathedral"), ".#./###/.#./.#.", None)

Stock = tuple[Building, ...]
"""Buildings in hand, smallest first, with copies repeated."""


def _full_stock(seat: int) -> Stock:
    return tuple(
        building
        for code, name, copies, plans in _CATALOGUE
        for building in [Building(code, name, plans[seat % len(plans)], seat)] * copies
    )


STOCKS = (_full_stock(LIGHT), _full_stock(DARK))
STOCK_SQUARES = sum(building.size for building in STOCKS[LIGHT])
BUILDINGS = tuple({building.code: building for building in (*s, CATHEDRAL)} for s in STOCKS)
"""For each seat, what each code means."""


def find_building(code: str, seat: int) -> Building:
    return BUILDINGS[seat][code]
