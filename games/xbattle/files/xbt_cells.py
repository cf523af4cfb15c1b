"""The bytes of an `.xbt` file: brief or a full dump, by XBattle 5.4.1 or by its fork XBattleAI."""

import io
import struct
from contextlib import suppress
from typing import NamedTuple

from games.engine import Refused, Text
from games.xbattle.grid import SHAPES, Tiling
from games.xbattle.options import COLOURS, LONGEST_EDGE, MOST_TONES, SHORTEST_EDGE

HEADER, FOREST_HEADER = "hhiiiihc", "hhiiiiihc"
"""XBattleAI's has the highest forest level after the highest level."""
TILINGS: tuple[Tiling, ...] = ("square", "hex", "octagon", "diamond", "triangle")
IN_BATTLE, UNOWNED, BARE = 12, 13, 14
"""What stands in place of a side. A bare cell has no town either."""
WHOLE_ARC = 23_040
"""A finished town."""
RECORD_START, FOREST_RECORD_START = "bBBx2sBBb", "bbBB2sBBb"
"""A full dump's level, forest, growth, former growth, town arc, x, y and side."""
LISTS_BY_SIDE, TROOPS_FROM_END = 6, 3
"""A record ends with the cell's vectors and six lists by side, of which troops are the fourth."""


class Header(NamedTuple):
    order: str
    width: int
    height: int
    lowest: int
    highest: int
    highest_forest: int | None
    """None if the cells have no forest level."""
    tiling: Tiling
    sides: int
    full: bool


class Cell(NamedTuple):
    level: int
    forest: int = 0
    side: int = UNOWNED
    troops: int = 0
    arc: int = 0
    growth: int = 0
    """With no arc, a farm's."""
    in_battle: bool = False
    has_vectors: bool = False


def decode(data: bytes) -> tuple[Header, list[Cell]]:
    header, body = _split(data)
    cells = _cells(header, body)
    levels = [header.lowest, header.highest, header.highest_forest or 0]
    for level in levels + [level for cell in cells for level in (cell.level, cell.forest)]:
        if not -MOST_TONES <= level < MOST_TONES:
            why = Text(
                "The board has ground at level %(level)s. Levels go from %(least)s to %(most)s.",
                level=level,
                least=-MOST_TONES,
                most=MOST_TONES - 1,
            )
            raise Refused("bad_file", why)
    return header, cells


def _cells(header: Header, body: bytes) -> list[Cell]:
    if header.full:
        return _full_cells(header, body)
    if header.highest_forest is not None:
        # Some builds of XBattleAI write the side of a base after the side of its cell.
        with suppress(Refused):
            return _brief_cells(header, body, side="bx")
    return _brief_cells(header, body, side="b")


def _split(data: bytes) -> tuple[Header, bytes]:
    # No width needs its high byte, so the first byte tells the order.
    order = ">" if data.startswith(b"\0") else "<"
    for fields in (HEADER, FOREST_HEADER):
        shape = struct.Struct(order + fields)
        if len(data) < shape.size:
            continue
        width, height, lowest, highest, *forest, tiling, _, sides, form = shape.unpack_from(data)
        if form in b"BF" and tiling in range(len(TILINGS)):
            _check_size(width, height)
            levels = (lowest, highest, forest[0] if forest else None)
            header = Header(order, width, height, *levels, TILINGS[tiling], sides, form == b"F")
            return header, data[shape.size :]
    raise Refused("bad_file", Text("This is not an XBattle board."))


def _check_size(width: int, height: int) -> None:
    for name, length in (("boardx", width), ("boardy", height)):
        if not SHORTEST_EDGE <= length <= LONGEST_EDGE:
            raise Refused(
                "bad_options",
                Text(
                    "%(name)s: %(length)s is not between %(least)s and %(most)s.",
                    name=name,
                    length=length,
                    least=SHORTEST_EDGE,
                    most=LONGEST_EDGE,
                ),
            )


def _bad_side(cell: int, side: int) -> Refused:
    why = Text("Cell %(cell)s belongs to side %(side)s, which cannot be.", cell=cell, side=side)
    return Refused("bad_file", why)


def _brief_cells(header: Header, body: bytes, side: str) -> list[Cell]:
    """`side` is the format of a cell's side."""
    stream = io.BytesIO(body)

    def take(fields: str) -> int:
        shape = struct.Struct(header.order + fields)
        try:
            return int(shape.unpack(stream.read(shape.size))[0])
        except struct.error:
            raise Refused("bad_file", Text("The board file ends too soon.")) from None

    cells = []
    for number in range(header.width * header.height):
        level, forest = take("b"), 0 if header.highest_forest is None else take("b")
        owner = take(side)
        if owner == BARE:
            cells.append(Cell(level, forest))
            continue
        if owner != UNOWNED and owner not in range(len(COLOURS)):
            raise _bad_side(number, owner)
        troops, arc = 0 if owner == UNOWNED else take("b"), take("h")
        cells.append(Cell(level, forest, owner, troops, arc, take("B") if arc > 0 else 0))
    if stream.read():
        raise Refused("bad_file", Text("The board file goes on after its last cell."))
    return cells


def _full_cells(header: Header, body: bytes) -> list[Cell]:
    """Records differ in size between builds, but only in their middle, which is not needed."""
    if header.sides not in range(1, len(COLOURS) + 1):
        why = Text("The board is for %(count)s sides, which cannot be.", count=header.sides)
        raise Refused("bad_file", why)
    start = struct.Struct(RECORD_START if header.highest_forest is None else FOREST_RECORD_START)
    directions, lists = len(SHAPES[header.tiling][0].split()), LISTS_BY_SIDE * header.sides
    size, spare = divmod(len(body), header.width * header.height)
    if spare or size < start.size + directions + lists:
        why = Text("The board file is cut short or has bytes added: its length fits no cell size.")
        raise Refused("bad_file", why)
    records = [body[at : at + size] for at in range(0, len(body), size)]
    arcs = _arcs(header, [start.unpack_from(record)[-4] for record in records])
    cells = []
    for number, (record, arc) in enumerate(zip(records, arcs, strict=True)):
        level, *forest, growth, former, _, x, y, side = start.unpack_from(record)
        if (y, x) != divmod(number, header.width):
            why = Text("The board file is damaged at cell %(cell)s.", cell=number)
            raise Refused("bad_file", why)
        troops = record[-TROOPS_FROM_END * header.sides :][: header.sides]
        owner = troops.index(max(troops)) if side == IN_BATTLE else side
        if owner != UNOWNED and owner not in range(header.sides):
            raise _bad_side(number, side)
        cells.append(
            Cell(
                level=level,
                forest=sum(forest),
                side=owner,
                troops=0 if owner == UNOWNED else troops[owner],
                arc=arc,
                growth=growth or (former if arc > 0 else 0),
                in_battle=side == IN_BATTLE,
                has_vectors=any(record[-lists - directions : -lists]),
            )
        )
    return cells


def _arcs(header: Header, fields: list[bytes]) -> list[int]:
    """XBattleAI leaves a dump's arcs in its machine's byte order, whatever that of the header."""
    readings = [
        [struct.unpack(f"{order}H", field)[0] for field in fields]
        for order in (header.order, "<", ">")
    ]
    return max(readings, key=lambda arcs: (max(arcs) <= WHOLE_ARC, arcs.count(WHOLE_ARC)))
