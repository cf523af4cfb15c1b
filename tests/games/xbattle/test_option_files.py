import pytest

from games.engine import Refused
from tests.games.xbattle.diagrams import GAME

DUEL = GAME.configure("duel")


@pytest.fixture
def samples(shared_data):
    return shared_data / "xbattle" / "samples"


def read(text, base=DUEL):
    return GAME.read_option_file(base, "mine.xbo", text.encode())


def changes(text):
    before = DUEL.model_dump()
    return {name: it for name, it in read(text).options.model_dump().items() if it != before[name]}


def test_every_real_file_loads_and_starts_a_match(samples):
    paths = sorted(samples.parent.glob("*/*.xb[ot]"))
    assert {path.parent.name for path in paths} == {"samples", "xbattleai"}
    for path in paths:
        loaded = [
            GAME.import_options(GAME.configure(preset), path.name, path.read_bytes())[0]
            for preset in ("duel", "everything")
        ]
        state = GAME.start(GAME.parse_options(loaded[0].model_dump(mode="json")), 1)
        GAME.tick(state)
        assert state.outcome is None, path.name


def test_the_everything_preset_has_all_of_the_skirmish_sample(samples):
    everything = GAME.configure("everything")
    skirmish = read((samples / "skirmish.xbo").read_text(), everything)
    added = {"attack": True, "manage": True, "bound": True}
    assert (skirmish.options.model_copy(update=added), skirmish.ignored) == (everything, ["cell"])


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
    text = "-seed 5 -red { -cell 30 } host:0 -color x 1 2 3 -load a.xbt -wrap -typo # -dig"
    options, ignored = GAME.import_options(DUEL, "mine.xbo", text.encode())
    assert ignored == ["seed", "red { cell }", "color", "load", "typo"]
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
        "-hills 51",
    ],
)
def test_a_value_out_of_range_is_refused_by_name(text):
    with pytest.raises(Refused, match=f"^{text.split()[0][1:]}: "):
        read(text)


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("-hills 6 -forest 3", {"hills": 6}, "hills win"),
        ("-forest 3 -hills 20", {"hills": 20}, "hills win"),
        ("-hills 0 -forest 3", {"hills": 0, "scenery": "hills"}, "hills win"),
        ("-square -triangle", {"tiling": "square"}, "square wins"),
        ("-diamond -octagon -square -no_square", {"tiling": "octagon"}, "octagon wins"),
        ("-localmap -basemap -horizon 1", {"localmap": True, "horizon": 1}, "localmap wins"),
        ("-map -no_horizon", {"map": True, "horizon": 2}, "needs a horizon"),
        ("-scuttle_cost 0", {"scuttle_cost": 0}, "at least 1 troop"),
    ],
)
def test_options_that_conflict_are_settled_as_in_the_original_and_it_says_so(text, expected, note):
    assert changes(text) == expected
    assert note in " ".join(read(text).notes)


def test_a_building_limit_of_zero_allows_only_rebuilding():
    assert changes("-build_limit 0") == {"rebuild_only": True}
    assert changes("-build_limit 0 -build_limit") == {"build_limit": 12}
    assert changes("-build_limit 0 -no_build_limit") == {}


def test_a_whole_scenario_is_the_same_over_any_preset_but_keeps_the_seats():
    scenario = "-armies 3 -farms 2"
    first, second = (read(scenario, GAME.configure(name)) for name in ("fog", "everything"))
    assert first == second
    assert "whole scenario" in first.notes[0]
    as_in_the_original = {"tiling": "square", "bases": 0, "armies": 3, "farms": 2}
    assert first.options == GAME.parse_options(as_in_the_original)
    assert read(scenario, GAME.configure("teams")).options.seat_teams == (0, 1, 0, 1)


@pytest.mark.parametrize("name", ["skirmish.xbo", "tropical.xbo", "tribal.xbo", "tundra.xbo"])
def test_options_loaded_after_a_board_keep_it_and_say_what_they_could_not_change(samples, name):
    board, _ = GAME.import_options(DUEL, "castle.xbt", (samples / "castle.xbt").read_bytes())
    after = read((samples / name).read_text() + " -square", board)
    assert (after.options.layout, after.options.grid) == (board.layout, board.grid)
    assert (after.options.top, after.options.relief) == (board.top, "hills")
    assert any("The loaded board stays" in note and "square" in note for note in after.notes)


def test_a_sides_own_options_go_to_the_seat_of_its_colour_or_else_to_a_free_one():
    text = "-guns 2 -black { -bases 4 -no_guns } me -red { -map } host:0 -red_white b -green you"
    loaded = read(text)
    assert [loaded.options.handicap(seat) for seat in range(loaded.options.sides)] == [
        {"map": True, "horizon": 2},
        {"bases": 4, "guns": 0},
        {},
    ]
    assert {"-black plays as Blue.", "Blue has its own options: -bases 4 -no_guns."} <= {
        *loaded.notes
    }


def test_a_later_option_for_all_replaces_a_sides_own_as_in_the_original():
    loaded = read("-red { -move 9 -decay 1 } me -blue you -move 4")
    assert (loaded.options.move, loaded.options.handicap(0)) == (4, {"decay": 1})
    assert "red { move }" in loaded.notes[0]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.xbo", b"", "no options"),
        ("a.xbo", b"-red { -guns 2", "never closed"),
        ("a.xbo", b"-red { -blue { } }", "must follow a colour"),
        ("a.xbo", b"-blue { -move 0 } me", "move of Blue"),
        ("a.xbo", b"-blue { -no_bases } me", "Blue has no troops"),
        ("a.xbo", b" ".join(b"-c%d { } me" % side for side in range(12)), "more than 11"),
        ("a.xbo", "-hex".encode("utf-16"), "UTF-8"),
        ("a.xbo", b"-hex " * 30_000, "100,000 bytes"),
        ("a.xba", b"-hex", ".xbo"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_is_refused_with_the_cause(name, data, cause):
    with pytest.raises(Refused, match=cause):
        GAME.import_options(DUEL, name, data)
