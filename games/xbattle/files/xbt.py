"""Reads and writes `.xbt` files: the original's saved boards."""

import struct

from pydantic import ValidationError

from games.engine import Json, PluralText, Refused, Text
from games.engine.game import OptionFile
from games.xbattle import custom_map
from games.xbattle.custom_map import CustomMap, HighGround
from games.xbattle.files.xbt_cells import (
    BARE,
    HEADER,
    TILINGS,
    UNOWNED,
    WHOLE_ARC,
    Cell,
    Header,
    decode,
)
from games.xbattle.grid import grid_of
from games.xbattle.options import Options, parse_options

CELL_PIXELS = 32
USUAL_LOWEST, USUAL_HIGHEST = -4, 4


def read(base: Options, data: bytes) -> OptionFile[Options]:
    header, cells = decode(data)
    board, left_out = map_of(base, header, cells)
    values, notes = custom_map.lay_over(base, board)
    wooded = board.relief == "forest" and header.highest_forest is not None
    highest = (header.highest_forest or 0) if wooded else header.highest
    values |= {"sea_tones": max(1, -header.lowest), "tones": max(1, highest + 1)}
    return OptionFile(parse_options(values), [], left_out + notes)


def map_of(base: Options, header: Header, cells: list[Cell]) -> tuple[CustomMap, list[str]]:
    """The map, and what was left out or moved. `base` supplies what the format does not hold."""
    relief = _relief(base, header, cells)
    wooded = relief == "forest" and header.highest_forest is not None
    left_out = _left_out(cells, relief)
    land = _bring_ashore(header, cells, left_out).items()
    fields: Json = {
        "levels": [cell.forest if wooded and cell.level >= 0 else cell.level for cell in cells],
        "towns": [
            (number, cell.growth, max(1, min(100, 100 * cell.arc // WHOLE_ARC)))
            for number, cell in land
            if cell.arc > 0 and cell.growth
        ],
        "forces": [(number, it.side, it.troops) for number, it in land if it.side != UNOWNED],
    }
    try:
        shape = {"width": header.width, "height": header.height, "tiling": header.tiling}
        board = CustomMap.model_validate(fields | shape | {"wrap": base.wrap, "relief": relief})
    except ValidationError as error:
        raise Refused.invalid("bad_file", error) from None
    return board, left_out


def _relief(base: Options, header: Header, cells: list[Cell]) -> HighGround:
    """Only XBattleAI's files say which the high ground is. They may have both."""
    if header.highest_forest is None:
        return custom_map.high_ground_of(base)
    return "hills" if any(cell.level > 0 for cell in cells) else "forest"


def _bring_ashore(header: Header, cells: list[Cell], notes: list[str]) -> dict[int, Cell]:
    """The cells with troops or a town, by number. The original's editor can leave them at sea."""
    taken = {n: cell for n, cell in enumerate(cells) if cell.side != UNOWNED or cell.arc > 0}
    at_sea = [number for number in taken if cells[number].level < 0]
    free = {number for number, cell in enumerate(cells) if cell.level >= 0} - taken.keys()
    grid = grid_of(header.tiling, header.width, header.height, False)
    moved = min(len(at_sea), len(free))
    for number in at_sea:
        cell = taken.pop(number)
        if free:
            shore = grid.nearest(number, free)
            free.remove(shore)
            taken[shore] = cell
    if moved:
        notes.append(
            PluralText(
                "What stood in %(count)s cell of sea is moved to the nearest free land.",
                "What stood in %(count)s cells of sea is moved to the nearest free land.",
                moved,
            )
        )
    if moved < len(at_sea):
        notes.append(Text("There is no land for some of what stood at sea, so it is left out."))
    return dict(sorted(taken.items()))


def _left_out(cells: list[Cell], relief: HighGround) -> list[str]:
    notes: list[str] = []
    if relief == "hills" and any(cell.forest and cell.level >= 0 for cell in cells):
        notes.append(Text("The board has both hills and forest. Its forest is left out."))
    if count := sum(cell.in_battle for cell in cells):
        notes.append(
            PluralText(
                "%(count)s battle was under way. The larger force keeps the cell.",
                "%(count)s battles were under way. The larger force keeps each cell.",
                count,
            )
        )
    if any(cell.has_vectors for cell in cells):
        notes.append(Text("The board’s vectors are left out."))
    if any(cell.growth and cell.arc <= 0 for cell in cells):
        notes.append(Text("The board’s farms are left out. The option Farms brings them back."))
    return notes


def write(board: CustomMap) -> bytes:
    """A brief board, as XBattle 5.4.1 writes it on today's little-endian machines."""
    towns = {cell: (growth, built) for cell, growth, built in board.towns}
    forces = {cell: (seat, troops) for cell, seat, troops in board.forces}
    sides = max([2, *(seat + 1 for seat, _ in forces.values())])
    levels = min(USUAL_LOWEST, *board.levels), max(USUAL_HIGHEST, *board.levels)
    about = (board.width, board.height, *levels, TILINGS.index(board.tiling), CELL_PIXELS, sides)
    data = bytearray(struct.pack(f"<{HEADER}", *about, b"B"))
    for cell, level in enumerate(board.levels):
        data += struct.pack("b", level)
        data += bytes(forces.get(cell) or [UNOWNED if cell in towns else BARE])
        if cell in towns:
            growth, built = towns[cell]
            data += struct.pack("<hB", -(-built * WHOLE_ARC // 100), growth)  # Rounded up.
        elif cell in forces:
            data += struct.pack("<h", 0)
    return bytes(data)
