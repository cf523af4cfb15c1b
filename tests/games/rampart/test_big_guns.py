import pytest

from games.rampart import grid
from tests.games.rampart.diagrams import BLUE, RED, Match


def able_to_buy(cannons, **options):
    """Blue's yard reaches from 2 to 10 both ways."""
    match = Match(**options).go_to("cannons")
    walls = match.state.walls & ~match.players[BLUE].land
    match.state.set_walls(walls | grid.box(1, 1, 11, 11) ^ grid.box(2, 2, 9, 9))
    match.players[BLUE].to_place = cannons
    return match


def with_big_gun():
    match = able_to_buy(4, big_guns=True)
    match.act(BLUE, "cannon", kind="big_gun", x=7, y=3)
    return match.go_to("battle")


def test_a_big_gun_takes_nine_tiles_and_costs_four_cannons():
    match = able_to_buy(5, big_guns=True)
    match.act(BLUE, "cannon", kind="big_gun", x=7, y=3)
    match.shows(
        """
        ++++OOO+#
        +CC+OOO+#
        +CC+OOO+#
        ++++++++#
        """,
        x=3,
        y=3,
    )
    assert match.players[BLUE].to_place == 1
    assert match.refused(BLUE, "cannon", x=9, y=5) == "occupied"
    assert match.refused(BLUE, "cannon", kind="big_gun", x=7, y=7) == "too_costly"


@pytest.mark.parametrize(
    ("x", "y", "code"),
    [
        (9, 3, "occupied"),
        (2, 2, "occupied"),
        (13, 13, "not_enclosed"),
        (17, 13, "not_your_land"),
        (5, 28, "not_your_land"),
        (41, 29, "not_your_land"),
    ],
)
def test_all_nine_tiles_must_be_empty_and_enclosed(x, y, code):
    assert able_to_buy(4, big_guns=True).refused(BLUE, "cannon", kind="big_gun", x=x, y=y) == code


@pytest.mark.parametrize(
    ("options", "kind"),
    [
        ({"balloons": True}, "big_gun"),
        ({"big_guns": True}, "balloon"),
        ({"balloons": True, "players": 1}, "balloon"),
    ],
)
def test_only_the_weapons_of_the_options_can_be_bought(options, kind):
    assert able_to_buy(9, **options).refused(BLUE, "cannon", kind=kind, x=7, y=7) == "not_offered"


def test_a_wall_that_it_destroys_burns_for_three_builds():
    match = with_big_gun()
    assert [match.shoot(BLUE, x, 4) for x in (25, 24, 25)] == ["wall", "ground", "ground"]
    match.shows(".#\n.!\n.#", x=24, y=3)
    match.ring(4)
    for _ in range(3):
        match.go_to("build")
        assert match.refused(RED, "place", **match.holding(RED, "dot", 25, 4)) == "occupied"
        match.finish_phase()
    match.go_to("build").place(RED, "dot", 25, 4)


def test_an_ordinary_cannon_starts_no_fire():
    match = with_big_gun()
    assert match.shoot(RED, 11, 4) == "wall" and not match.state.fires


def test_four_hits_on_any_of_its_tiles_leave_a_wreck_of_nine():
    match = with_big_gun()
    hits = [match.shoot(RED, x, y) for x, y in [(7, 3), (9, 3), (9, 5), (8, 4)]]
    assert hits == ["cannon"] * 3 + ["destroyed"]
    match.shows("xxx\nxxx\nxxx", x=7, y=3)


@pytest.mark.parametrize(("target", "ticks"), [((8, 4), 8), ((28, 4), 40), ((8, 24), 40)])
def test_its_ball_flies_from_its_middle_tile(target, ticks):
    match = with_big_gun()
    match.act(BLUE, "fire", x=target[0], y=target[1])
    (ball,) = match.table.view(BLUE)["balls"].values()
    assert (ball["lands"] - ball["launch"], ball["size"]) == (ticks, 3)
