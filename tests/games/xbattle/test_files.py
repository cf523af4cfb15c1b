import struct

import orjson
import pytest

from games.engine import Refused
from games.xbattle.state import NOBODY
from tests.games.xbattle.diagrams import GAME

DUEL = GAME.configure("duel")


@pytest.fixture
def samples(shared_data):
    return shared_data / "xbattle" / "samples"


def read(text, base=DUEL):
    return GAME.import_options(base, "mine.xbo", text.encode())


def changes(text):
    before = DUEL.model_dump()
    return {name: it for name, it in read(text)[0].model_dump().items() if it != before[name]}


def board(cells, order=">", width=3, height=3, form=b"B"):
    """A square board. Each of `cells` is its struct format and values; the rest are bare land."""
    header = struct.pack(f"{order}hhiiiihc", width, height, -2, 3, 0, 30, 2, form)
    body = b"".join(struct.pack(order + fields, *values) for fields, *values in cells)
    return header + body + bytes([0, 14]) * (width * height - len(cells))


def test_every_sample_loads_over_every_preset_and_starts_a_match(samples):
    paths = sorted(samples.glob("*.xb[ot]"))
    assert len(paths) == 13
    for path in paths:
        loaded = [
            GAME.import_options(GAME.configure(preset), path.name, path.read_bytes())[0]
            for preset in GAME.presets
        ]
        state = GAME.start(GAME.parse_options(loaded[0].model_dump(mode="json")), 1)
        GAME.tick(state)
        assert state.outcome is None, path.name


def test_the_sample_boards_are_read_cell_for_cell(samples):
    for name, expected in orjson.loads((samples / "xbt-decoded.json").read_bytes()).items():
        options, _ = GAME.import_options(DUEL, name, (samples / name).read_bytes())
        assert (options.tiling, options.boardx) == (expected["tiling"], expected["width"])
        assert list(options.layout.levels) == [level for row in expected["levels"] for level in row]
        towns = [[*options.grid.place(cell), growth] for cell, growth, _ in options.layout.towns]
        assert towns == expected["towns_x_y_growth"]


def test_the_everything_preset_has_all_of_the_skirmish_sample(samples):
    everything = GAME.configure("everything")
    assert read((samples / "skirmish.xbo").read_text(), everything) == (everything, ["cell"])


def test_a_file_is_laid_over_the_preset_and_later_values_win():
    assert changes(
        "-board 20 -boardx 26\n-square -guns 2 -guns 5 -no_attack -nomarch -horizon"
    ) == {
        "boardx": 26,
        "boardy": 20,
        "tiling": "square",
        "guns": 5,
        "attack": False,
        "march": 0,
        "horizon": 2,
    }


def test_dig_sets_the_depths_of_the_sea_and_nospigot_is_no_negation():
    assert changes("-dig 6 -nospigot") == {"dig": True, "sea_tones": 6, "nospigot": 5}


def test_forest_replaces_hills_and_at_zero_either_is_scenery():
    assert changes("-forest 3 -forest_tones 7") == {"hills": 0, "forest": 3, "tones": 7}
    assert changes("-forest 0 -no_hills") == {"hills": 0, "scenery": "forest"}
    assert changes("-no_forest") == {}


def test_what_means_nothing_here_is_listed():
    text = "-seed 5 -red { -guns 3 } host:0 -color x 1 2 3 -load a.xbt -wrap -typo # -dig"
    options, ignored = read(text)
    assert ignored == ["seed", "red", "red { guns }", "color", "load", "typo"]
    assert (options.wrap, options.guns, options.dig) == (True, 0, False)


def test_a_file_saved_on_windows_reads_like_a_clean_one():
    assert changes("\ufeff-Towns\t3\r\n\r\n-wrap \r\n") == {"towns": 3, "wrap": True}


@pytest.mark.parametrize(
    "text",
    [
        "-move 0",
        "-build 0",
        "-boardx 51",
        "-sea -1",
        "-bases 2.5",
        "-bases two",
        "-bases",
        "-sea nan",
        "-wrap 0",
    ],
)
def test_a_value_out_of_range_is_refused_by_name(text):
    with pytest.raises(Refused, match=f"^{text.split()[0][1:]}: "):
        read(text)


@pytest.mark.parametrize("order", "<>")
def test_a_board_in_either_byte_order_brings_its_towns_and_troops(order):
    cells = [("bbbhB", 1, 0, 9, 23040, 200), ("bb", -2, 14), ("bbhB", 0, 13, 23040, 60)]
    options, _ = GAME.import_options(DUEL, "A.XBT", board([*cells, ("bbbh", 0, 1, 30, 0)], order))
    state = GAME.start(options, 0)
    assert state.level[:4] == [1, -2, 0, 0]
    assert state.growth[:4] == [200, 0, 60, 0]
    assert (state.owner[:4], state.troops[:4]) == ([0, NOBODY, NOBODY, 1], [9, 0, 0, 20])


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.xbt", board([], form=b"F"), "full dump"),
        ("a.xbt", board([])[:-1], "ends too soon"),
        ("a.xbt", board([]) + b"\0", "after its last cell"),
        ("a.xbt", board([], width=51), "boardx"),
        ("a.xbt", board([("bbbh", 0, 12, 1, 0)]), "side 12"),
        ("a.xbt", board([("bbbh", -1, 0, 1, 0)], width=9), "not land"),
        ("a.xbt", b"-hex -bases 2 -towns 3 -sea 4", "not an XBattle board"),
        ("a.xbo", b"", "no options"),
        ("a.xbo", b"-red { -guns 2", "never closed"),
        ("a.xbo", "-hex".encode("utf-16"), "UTF-8"),
        ("a.xbo", b"-hex " * 30_000, "100,000 bytes"),
        ("a.xba", b"-hex", ".xbo"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_is_refused_with_the_cause(name, data, cause):
    with pytest.raises(Refused, match=cause):
        GAME.import_options(DUEL, name, data)
