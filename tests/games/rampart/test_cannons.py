import pytest

from games.rampart import grid
from tests.games.rampart.diagrams import BLUE, RED, Match


def test_a_cannon_needs_four_empty_enclosed_tiles_of_your_own():
    match = Match().go_to("cannons")
    match.act(BLUE, "cannon", x=2, y=2)
    match.shows(
        """
        #####
        #OO++
        #OO++
        #++CC
        """,
        x=1,
        y=1,
    )
    spots = {"cannon": (3, 2), "castle": (5, 5), "wall": (7, 2)}
    assert {match.refused(BLUE, "cannon", x=x, y=y) for x, y in spots.values()} == {"occupied"}
    assert match.refused(BLUE, "cannon", x=12, y=12) == "not_enclosed"
    assert match.refused(BLUE, "cannon", x=26, y=2) == "not_your_land"
    assert match.refused(RED, "cannon", x=41, y=5) == "not_your_land"


def test_the_phase_ends_when_everyone_has_placed_three_or_is_done():
    match = Match().go_to("cannons")
    for x in (2, 4, 6):
        match.act(BLUE, "cannon", x=x, y=2)
    assert match.refused(BLUE, "cannon", x=2, y=6) == "already_done"
    assert match.refused(BLUE, "done") == "already_done"
    assert match.wait().kind == "cannons"
    match.act(RED, "done")
    assert match.wait().kind == "battle"


def test_unused_cannons_are_placed_for_a_new_castle_and_otherwise_lost():
    match = Match().go_to("cannons")
    match.act(BLUE, "cannon", x=2, y=2)
    assert [len(match.go_to("battle").cannons(seat)) for seat in (BLUE, RED)] == [3, 3]
    assert len(match.finish_round().go_to("battle").cannons(BLUE)) == 3


@pytest.mark.parametrize(
    ("preset", "others", "home", "earned"),
    [
        ("duel", [], True, 2),
        ("duel", [1, 2], True, 4),
        ("duel", [1], False, 1),
        ("ece291", [1], True, 3),
        ("ece291", [1], False, 2),
    ],
)
def test_castles_earn_cannons(preset, others, home, earned):
    match = Match(preset).go_to("build")
    for castle in others:
        match.ring(castle)
    if not home:
        match.breach(BLUE)
    assert match.finish_phase().players[BLUE].to_place == earned


@pytest.mark.parametrize(("preset", "first", "restart"), [("duel", 3, 4), ("ece291", 2, 4)])
def test_a_restart_brings_more_cannons_than_the_start(preset, first, restart):
    match = Match(preset).go_to("build")
    assert len(match.cannons(BLUE)) == first
    match.breach(BLUE)
    assert len(match.finish_phase().go_to("battle").cannons(BLUE)) == restart


def test_a_player_with_no_room_is_not_waited_for():
    match = Match().go_to("build")
    match.build(grid.yard(4, 4) & ~match.state.occupied())
    match.go_to("cannons").act(RED, "done")
    assert match.wait().kind == "battle"


def test_nobody_has_more_than_thirty_cannons():
    match = Match().go_to("build")
    for number in range(26):
        match.add_cannon(BLUE, 2 * (number % 9), 12 + 2 * (number // 9))
    assert match.finish_phase().players[BLUE].to_place == 1
