"""Reads `.xbt` files: the original's saved boards."""

import io
import struct

from games.engine import Json, Refused
from games.xbattle.options import COLOURS, LONGEST_EDGE, SHORTEST_EDGE, Options

HEADER = "hhiiiihB"
TILINGS = ("square", "hex", "octagon", "diamond", "triangle")
UNOWNED, BARE = 13, 14
WHOLE_ARC = 23_040


def read(base: Options, data: bytes) -> tuple[Json, list[str]]:
    # A file has the byte order of the machine that wrote it. No width needs its high byte.
    order = ">" if data.startswith(b"\0") else "<"
    stream = io.BytesIO(data)

    def take(fields: str) -> tuple[int, ...]:
        layout = struct.Struct(order + fields)
        try:
            return layout.unpack(stream.read(layout.size))
        except struct.error:
            raise Refused("bad_file", "The board file ends too soon.") from None

    width, height, lowest, highest, tiling, _, _, form = take(HEADER)
    if form == ord("F"):
        raise Refused("bad_file", "Only brief boards can be read, and this one is a full dump.")
    if form != ord("B") or tiling not in range(len(TILINGS)):
        raise Refused("bad_file", "This is not an XBattle board.")
    for name, length in (("boardx", width), ("boardy", height)):
        if not SHORTEST_EDGE <= length <= LONGEST_EDGE:
            reason = f"{length} is not between {SHORTEST_EDGE} and {LONGEST_EDGE}"
            raise Refused("bad_options", f"{name}: {reason}.")

    levels, towns, forces = [], [], []
    for cell in range(width * height):
        level, side = take("bb")
        levels.append(level)
        if side == BARE:
            continue
        if side != UNOWNED:
            if side not in range(len(COLOURS)):
                raise Refused("bad_file", f"Cell {cell} belongs to side {side}, which cannot be.")
            forces.append((cell, side, *take("b")))
        (arc,) = take("h")
        if arc > 0 and (growth := take("B")[0]):
            towns.append((cell, growth, max(1, min(100, 100 * arc // WHOLE_ARC))))
    if stream.read():
        raise Refused("bad_file", "The board file goes on after its last cell.")

    layout = {"width": width, "height": height, "levels": levels, "towns": towns, "forces": forces}
    changes: Json = {"tiling": TILINGS[tiling], "boardx": width, "boardy": height, "layout": layout}
    changes |= {"sea_tones": max(1, -lowest), "tones": max(1, highest + 1)}
    if base.relief == "flat" and max(levels) > 0:
        changes["scenery"] = "hills"
    if towns:
        changes["towns"] = 0
    armed = {side for _, side, troops in forces if troops}
    if len(armed) > 1 and armed == set(range(len(armed))):
        changes |= {"sides": len(armed), "bases": 0, "rbases": 0, "armies": 0, "militia": 0}
    return changes, []
