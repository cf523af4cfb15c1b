from typing import get_args

import pytest

from games.engine import FULL, Refused
from games.xbattle.custom_map import CustomMap
from games.xbattle.grid import Tiling
from tests.games.xbattle.diagrams import GAME, Position, diagram

MAPS = GAME.map_rules()
MOAT = """
    . ~ ~ ~ ~ . .
    . ~ ~ ~ ~ . .
    . ~ ~ ~ ~ . .
"""


def drawn(text, **options):
    return CustomMap.of(Position(text, sides=4, **options).state).model_dump(mode="json")


def opening(options, game=GAME):
    return diagram(game.diagram(game.start(options, 3)))


@pytest.mark.parametrize("start", ["bases", "rbases", "armies", "militia"])
def test_starts_go_on_a_maps_largest_island_and_its_terrain_stays(start):
    options, notes = MAPS.lay_over(GAME.configure(options={"bases": 0, start: 2}), drawn(MOAT))
    assert "each side is given a start" in notes[0]
    for seed in range(5):
        state = GAME.start(options, seed)
        assert state.level == list(options.layout.levels)
        assert {cell % 7 for cell in state.grid.cells if state.troops[cell]} <= {5, 6}


def test_under_rules_2_the_sea_was_raised_to_fit_the_bases():
    options, _ = MAPS.lay_over(GAME.configure(options={"bases": 1, "towns": 0}), drawn(MOAT))
    assert opening(options, GAME.under_rules(2)) == diagram("""
        . ~ a1* . .   . .
        . ~ ~   ~ ~   . .
        . ~ ~   ~ b1* . .
    """)


def test_a_map_with_too_little_land_says_that_sea_is_filled():
    options, _ = MAPS.lay_over(GAME.configure(options={"bases": 1}), drawn("~ ~ ~\n~ . ~\n~ ~ ~"))
    assert "1 cell of sea is filled" in MAPS.picture(options, 1).notes[-1]


def test_a_map_with_troops_is_played_as_drawn_whatever_the_preset():
    board = drawn("a0* . *\n. ~ .\n.^2 . c9")
    options, notes = MAPS.lay_over(GAME.configure("free_for_all", {"capital": True}), board)
    assert opening(options) == diagram("a0* . *\n. ~ .\n. . b9")
    assert {"Green plays as Blue.", "The map is for 2 sides."} <= set(notes)
    assert GAME.start(options, 3).capitals == {0: 0, 8: 1}
    options, notes = MAPS.lay_over(GAME.configure("fog"), board)
    assert opening(options) == diagram("a0* . *\n. ~ .\n. . b9")
    assert (options.hills, options.horizon) == (5, 2)


@pytest.mark.parametrize(
    ("text", "options", "warnings"),
    [
        ("a1 . b1\n. . .\n. . .", {}, []),
        ("a1 ~ b1\n. ~ .\n. ~ .", {}, ["Red and Blue cannot reach each other over land."]),
        ("a1 ~ b1\n. ~ .\n. ~ .", {"wrap": True}, []),
        ("a1 . b1\n~ ~ ~\n. * .", {}, ["Nobody can reach 1 town."]),
        (". . b1\n. . .\n. . .", {}, ["Only Blue has a base or troops."]),
        ("~ ~ ~\n~ ~ ~\n~ ~ ~", {}, ["There is no land."]),
    ],
)
def test_the_review_says_what_cannot_be_reached(text, options, warnings):
    assert MAPS.review(drawn(text, **options)).warnings == warnings


def test_the_review_marks_the_land_that_the_first_side_cannot_reach():
    assert MAPS.review(drawn("a1 ~ b1\n. ~ .\n. ~ ~")).cut_off == [2, 5]


def test_the_picture_warns_of_cliffs_that_the_options_make():
    board = drawn("a1 . b1^4\n. . .^4\n. . .^4")
    for hills, notes in ((10, []), (11, ["Cliffs keep Red from reaching Blue."])):
        options, _ = MAPS.lay_over(GAME.configure(options={"hills": hills}), board)
        assert MAPS.picture(options, 1).notes == notes


@pytest.mark.parametrize("preset", ["duel", "teams"])
def test_the_picture_is_the_map_that_is_played(preset):
    picture = MAPS.picture(GAME.configure(preset), 5)
    pinned = GAME.configure(preset, picture.pin)
    assert picture.kind == "chosen"
    assert GAME.view(GAME.start(pinned, 99), FULL) == picture.view
    assert GAME.same_rules(pinned, GAME.configure(preset))
    assert not GAME.same_rules(pinned, GAME.configure(preset, {"sea": 3}))


def test_under_fog_the_picture_is_a_sample():
    picture = MAPS.picture(GAME.configure("fog"), 5)
    assert (picture.kind, picture.pin, len(picture.view["terrain"])) == ("sample", {}, 24 * 18)


@pytest.mark.parametrize("tiling", get_args(Tiling))
def test_an_exported_map_reads_back_the_same(tiling):
    base = GAME.configure("teams", {"tiling": tiling, "militia": 1})
    board = MAPS.picture(base, 1).map
    board["towns"][0][2] = 33
    loaded, _ = GAME.import_options(base, "mine.xbt", MAPS.export(board))
    assert MAPS.picture(loaded, 1).map == board


def test_a_map_with_troops_at_sea_is_refused():
    with pytest.raises(Refused, match="Cell 1 has a town or troops, but is not land"):
        MAPS.clean(drawn(MOAT) | {"forces": [[1, 0, 5]]})


def test_the_fullest_map_is_taken_and_a_larger_one_is_refused_before_its_faults_are_listed():
    full = {
        "width": 50,
        "height": 50,
        "levels": [0] * 2500,
        "towns": [[cell, 100, 100] for cell in range(2500)],
        "forces": [[cell, cell % 11, 5] for cell in range(2500)],
    }
    assert MAPS.lay_over(GAME.configure(), full)[0].sides == 11
    with pytest.raises(Refused, match="over 25000 values"):
        MAPS.review(full | {"towns": [["x"]] * 25_000})
    with pytest.raises(Refused, match="over 25000 values"):
        GAME.configure(options={"handicaps": [dict.fromkeys(map(str, range(25_000)))]})
