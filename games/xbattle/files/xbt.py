"""Reads `.xbt` files: the original's saved boards."""

import io
import struct

from games.engine import Json, Refused, Text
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
            raise Refused("bad_file", Text("The board file ends too soon.")) from None

    width, height, lowest, highest, tiling, _, _, form = take(HEADER)
    if form == ord("F"):
        raise Refused(
            "bad_file", Text("Only brief boards can be read, and this one is a full dump.")
        )
    if form != ord("B") or tiling not in range(len(TILINGS)):
        raise Refused("bad_file", Text("This is not an XBattle board."))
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

    levels, towns, forces = [], [], []
    for cell in range(width * height):
        level, side = take("bb")
        levels.append(level)
        if side == BARE:
            continue
        if side != UNOWNED:
            if side not in range(len(COLOURS)):
                raise Refused(
                    "bad_file",
                    Text(
                        "Cell %(cell)s belongs to side %(side)s, which cannot be.",
                        cell=cell,
                        side=side,
                    ),
                )
            forces.append((cell, side, *take("b")))
        (arc,) = take("h")
        if arc > 0 and (growth := take("B")[0]):
            towns.append((cell, growth, max(1, min(100, 100 * arc // WHOLE_ARC))))
    if stream.read():
        raise Refused("bad_file", Text("The board file goes on after its last cell."))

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
