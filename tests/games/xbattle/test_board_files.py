import struct

import orjson
import pytest

from games.engine import Refused
from games.xbattle.custom_map import CustomMap
from games.xbattle.state import NOBODY
from tests.games.xbattle.diagrams import GAME

DUEL = GAME.configure("duel")
WHOLE = 23_040


def read(data, base=DUEL):
    return GAME.read_option_file(base, "A.XBT", data)


def brief(cells, order=">", width=3, height=3):
    """A square board. Each of `cells` is its struct format and values; the rest are bare land."""
    header = struct.pack(f"{order}hhiiiihc", width, height, -2, 3, 0, 30, 2, b"B")
    body = b"".join(struct.pack(order + fields, *values) for fields, *values in cells)
    return header + body + bytes([0, 14]) * (width * height - len(cells))


def record(order, cell, level=0, growth=0, former=0, arc=0, side=13, troops=(0, 0), vector=0):
    start = struct.pack(f"{order}bBBxhBBb", level, growth, former, arc, cell % 3, cell // 3, side)
    return start + bytes(16) + bytes([vector, 0, 0, 0]) + bytes(6) + bytes(troops) + bytes(4)


def dump(*cells, order=">"):
    """XBattle 5.4.1's full dump of nine squares."""
    header = struct.pack(f"{order}hhiiiihc", 3, 3, -2, 3, 0, 30, 2, b"F")
    padded = [*cells, *[{}] * (9 - len(cells))]
    return header + b"".join(record(order, cell, **given) for cell, given in enumerate(padded))


def test_the_sample_boards_are_read_cell_for_cell(shared_data):
    samples = shared_data / "xbattle" / "samples"
    for name, expected in orjson.loads((samples / "xbt-decoded.json").read_bytes()).items():
        options = read((samples / name).read_bytes()).options
        assert (options.tiling, options.boardx) == (expected["tiling"], expected["width"])
        assert list(options.layout.levels) == [level for row in expected["levels"] for level in row]
        towns = [[*options.grid.place(cell), growth] for cell, growth, _ in options.layout.towns]
        assert towns == expected["towns_x_y_growth"]


def test_every_real_board_is_played_on_its_own_terrain_and_survives_an_export(shared_data):
    paths = sorted((shared_data / "xbattle").glob("*/*.xbt"))
    assert paths
    for path in paths:
        options = read(path.read_bytes(), GAME.configure("fog")).options
        assert options.bases + options.rbases == 0 or not options.layout.forces, path.name
        assert {built for _, _, built in options.layout.towns} <= {100}, path.name
        for seed in range(2):
            assert GAME.start(options, seed).level == list(options.layout.levels), path.name
        exported = GAME.map_rules().export(CustomMap.loaded_in(options).model_dump())
        assert read(exported).options.layout == options.layout, path.name


@pytest.mark.parametrize("order", "<>")
def test_a_brief_board_in_either_byte_order_brings_its_towns_and_troops(order):
    cells = [("bbbhB", 1, 0, 9, WHOLE, 200), ("bb", -2, 14), ("bbhB", 0, 13, WHOLE, 60)]
    loaded = read(brief([*cells, ("bbbh", 0, 1, 30, 0)], order))
    state = GAME.start(loaded.options, 0)
    assert "1 cell has more troops than it can hold" in loaded.notes[-1]
    assert state.level[:4] == [1, -2, 0, 0]
    assert state.growth[:4] == [200, 0, 60, 0]
    assert (state.owner[:4], state.troops[:4]) == ([0, NOBODY, NOBODY, 1], [9, 0, 0, 20])


@pytest.mark.parametrize("order", "<>")
def test_a_full_dump_is_read_and_what_it_leaves_out_is_said(order):
    loaded = read(
        dump(
            {"level": 2, "growth": 100, "arc": WHOLE, "side": 0, "troops": (7, 0), "vector": 1},
            {"former": 80, "arc": WHOLE // 2},
            {"side": 12, "troops": (3, 11)},
            {"level": -1, "side": 1, "troops": (0, 20)},
            {"growth": 5},
            order=order,
        )
    )
    layout = loaded.options.layout
    assert layout.levels[:5] == (2, 0, 0, -1, 0)
    assert (layout.towns, layout.forces) == (
        ((0, 100, 100), (1, 80, 50)),
        ((0, 0, 7), (2, 1, 11), (6, 1, 20)),
    )
    for left_out in ("1 cell of sea is moved", "1 battle", "vectors", "farms", "1 unfinished town"):
        assert left_out in " ".join(loaded.notes)


@pytest.mark.parametrize("side", ["b", "bx"], ids=["plain", "with the base's side"])
@pytest.mark.parametrize(
    ("hill", "relief", "levels"), [(0, "forest", (0, 3)), (2, "hills", (2, 0))]
)
def test_xbattleais_forest_is_kept_unless_the_board_has_hills_too(side, hill, relief, levels):
    header = struct.pack(">hhiiiiihc", 3, 3, 0, 4, 4, 1, 30, 2, b"B")
    cells = [(hill, 0, 14), (0, 3, 14), *[(0, 0, 14)] * 7]
    base = GAME.configure(options={"bases": 1})
    loaded = read(header + b"".join(struct.pack(f"bb{side}", *cell) for cell in cells), base)
    assert (loaded.options.relief, loaded.options.layout.levels[:2]) == (relief, levels)
    assert ("forest is left out" in loaded.notes[0]) == bool(hill)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (brief([])[:-1], "ends too soon"),
        (brief([]) + b"\0", "after its last cell"),
        (brief([], width=51), "boardx"),
        (brief([("bbbh", 0, 12, 1, 0)]), "side 12"),
        (dump()[:-1], "cut short"),
        (dump()[:-9], "damaged at cell 1"),
        (dump({"side": 2}), "side 2"),
        (dump({"level": 99}), "level 99"),
        (brief([]).replace(b"\3\0\0\0\0", b"\x63\0\0\0\0"), "level 99"),
        (b"-hex -bases 2 -towns 3 -sea 4", "not an XBattle board"),
        (bytes(300_001), "300,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_board_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refused, match=cause):
        read(data)
