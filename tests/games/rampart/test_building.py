from collections import Counter

import pytest

from games.engine import Rng
from games.rampart import grid
from games.rampart.pieces import SHAPES, bag, deal
from tests.games.rampart.diagrams import BLUE, RED, Match, tiles


def hand(match, seat):
    return match.table.view(seat)["players"][str(seat)]["pieces"]


def test_a_piece_turns_anticlockwise_about_its_middle():
    match = Match().go_to("build")
    for rotation in range(4):
        match.wait(5).place(BLUE, "j", 1 + 4 * rotation, 13, rotation)
    match.shows(
        """
        .....##.#....#.
        ###..#..###..#.
        ..#..#......##.
        """,
        y=12,
    )


@pytest.mark.parametrize(
    ("seat", "x", "y", "code"),
    [
        (BLUE, 18, 15, "not_your_land"),
        (BLUE, 0, 15, "not_your_land"),
        (RED, 41, 12, "not_your_land"),
        (BLUE, 30, 12, "not_your_land"),
        (BLUE, 9, 4, "occupied"),
        (BLUE, 11, 4, "occupied"),
        (BLUE, 11, 12, "occupied"),
    ],
)
def test_every_square_must_fall_on_empty_land_of_your_own(seat, x, y, code):
    match = Match().go_to("build")
    match.add_cannon(BLUE, 12, 12)
    assert match.refused(seat, "place", **match.holding(seat, "bar", x, y)) == code


def test_a_piece_may_lie_along_the_edge_of_the_map():
    match = Match().go_to("build")
    match.place(BLUE, "bar", 1, 0)
    match.shows("###.")


def test_ground_is_enclosed_as_soon_as_a_piece_closes_it():
    match = Match().go_to("build")
    match.breach(BLUE)
    match.place(BLUE, "dot", 15, 15)
    assert not match.told("enclosed")
    match.place(BLUE, "dot", 4, 1)
    assert match.told("enclosed") == [{"type": "enclosed", "seat": BLUE, "tiles": 36, "castles": 1}]
    assert match.table.view(RED)["ground"]["2"].startswith(".#++++++#.")


def test_a_piece_sent_behind_a_refused_one_is_refused_too():
    match = Match().go_to("build")
    assert match.refused(BLUE, "place", piece=0, x=4, y=4, rotation=0) == "occupied"
    assert match.refused(BLUE, "place", piece=1, x=9, y=15, rotation=0) == "wrong_piece"


def test_three_pieces_may_arrive_together_but_the_pace_is_four_a_second():
    match = Match().go_to("build")
    for x in range(3):
        match.place(BLUE, "dot", x, 15)
    assert match.wait(4).refused(BLUE, "place", **match.holding(BLUE, "dot", 3, 15)) == "too_fast"
    match.wait().place(BLUE, "dot", 3, 15)


def test_the_fastest_builder_never_runs_out_of_pieces():
    match = Match().go_to("build")
    spots = grid.points(grid.box(0, 10, 19, 10))
    for _ in range(2):
        match.place(BLUE, "dot", *next(spots))
    while match.kind == "build":
        match.place(BLUE, "dot", *next(spots))
        assert len(hand(match, BLUE)) == 4
        match.wait(5)


def test_everyone_is_dealt_the_same_pieces_and_sees_four_of_them():
    match = Match().go_to("build")
    first = hand(match, RED)
    match.act(BLUE, "place", piece=0, x=9, y=15, rotation=0)
    assert (hand(match, BLUE)[:3], hand(match, RED)) == (first[1:], first)
    assert match.state.pieces != Match(seed=2).go_to("build").state.pieces


def test_the_bag_hardens_until_the_seventh_round():
    copies = {number: Counter(bag(number)) for number in (1, 4, 7, 20)}
    assert [(c["dot"], c["t"], c["plus"], c.total()) for c in copies.values()] == [
        (5, 1, 0, 22),
        (3, 2, 2, 28),
        (1, 2, 3, 25),
        (1, 2, 3, 25),
    ]
    assert sorted(deal("bag", 1, 44, Rng(1))[22:]) == sorted(bag(1))


def test_the_ece_rules_deal_eighteen_shapes_from_the_first_round():
    assert len(set(deal("ece291", 1, 300, Rng(1)))) == len(SHAPES) == 18


@pytest.mark.parametrize(
    ("preset", "left"), [("duel", ".....\n.###.\n....."), ("ece291", "....#\n####.\n...#.")]
)
def test_loose_walls_are_swept_together_and_once(preset, left):
    match = Match(preset).go_to("build")
    match.build(tiles("....#\n####.\n...#.", "#", y=14))
    match.finish_phase().shows(left, y=14)
    assert match.state.held_castles(BLUE) == [0]
