"""A lesson judges what happened, and not whether its solution was copied."""

import pytest

from games.cathedral.actions import place_action
from games.cathedral.board import INDEXES
from games.cathedral.lessons.positions import builds
from games.engine import Refused
from games.rampart.lessons.positions import order
from games.stratego.lessons.positions import move, moves
from games.xbattle.lessons.positions import chain
from tests.games.lessons.playing import EVERY_LESSON, attempt_at, play


def toggle(cell, side):
    return {"type": "toggle", "cell": cell, "sides": [side]}


def march(cell, side):
    return {"type": "march", "cell": cell, "sides": [side]}


OTHER_ROUTES = {
    "stratego/moving": moves("D4-E4 E4-F4 F4-F5 F5-F6 F6-E6"),
    "stratego/scouts": moves("B2-F2 F2-F8"),
    "stratego/bombs": moves("D9-D10 D10-E10"),
    "cathedral/claiming": builds("STnB3"),
    "cathedral/corners": builds("SQnC3"),
    "cathedral/capturing": builds("STnF3"),
    "cathedral/defending": builds("TAnF3"),
    "cathedral/first-move": builds("STnB1 TAnA2"),
    "xbattle/vector": [toggle(16, 4)],
    "xbattle/supply": [chain(21, 14, 8), 3, chain(8, 1, 2, 3, 10, 18, 25)],
    "xbattle/towns": [chain(15, 16, 10), chain(15, 14), 2, chain(16, 17, 24)],
    "xbattle/marching": [chain(31, 24, 17, 10, 3)],
    "xbattle/three-sides": [chain(10, 17), chain(23, 17), chain(25, 17)],
    "xbattle/cutting": [{"type": "attack", "cell": 10}],
    "rampart/aiming": [order("fire", x=30, y=y) for y in (11, 12, 13)],
    "rampart/repairing": [
        order("place", piece=0, x=12, y=14, rotation=1),
        order("place", piece=1, x=13, y=12, rotation=0),
        order("place", piece=2, x=13, y=16, rotation=0),
    ],
}


@pytest.mark.parametrize("path", OTHER_ROUTES)
def test_another_route_to_the_goal_passes(path):
    assert play(path, OTHER_ROUTES[path]).verdict.passed


@pytest.mark.parametrize("path", ["stratego/flag", "cathedral/counting", "xbattle/winning"])
def test_a_move_that_ends_the_game_passes(path):
    attempt = play(path, EVERY_LESSON[path][1].solution)
    assert attempt.table.outcome and attempt.verdict.passed


def test_winning_by_another_of_the_games_rules_passes():
    attempt = play("xbattle/winning", [chain(22, 15, 16), chain(24, 17), chain(26, 19, 18)])
    assert attempt.table.outcome.reason == "dominance" and attempt.verdict.passed


def test_a_game_that_ends_short_of_the_goal_fails_and_does_not_hang():
    attempt = play("stratego/scouts", moves("B2-B10 B10-A10"))
    assert attempt.table.outcome.reason == "flag" and not attempt.verdict.passed


def verdicts_of_every_placement(path):
    pieces = attempt_at(path).table.state.position.placements()
    return {piece: play(path, [place_action(piece)]).verdict.passed for piece in pieces}


def test_exactly_the_buildings_of_five_squares_win_the_count():
    verdicts = verdicts_of_every_placement("cathedral/counting")
    assert verdicts == {piece: piece.building.size == 5 for piece in verdicts}
    assert len({piece.building for piece, passed in verdicts.items() if passed}) > 1


def test_any_building_inside_the_fence_saves_the_one_that_is_trapped():
    inside = sum(1 << INDEXES[square] for square in ("D1", "D2", "E2", "G1", "G2", "F3"))
    pieces = attempt_at("cathedral/defending").table.state.position.placements()
    saviours = [piece for piece in pieces if piece.mask & inside]
    assert len(saviours) > 10
    for piece in saviours:
        assert play("cathedral/defending", [place_action(piece)]).verdict.passed, piece


@pytest.mark.parametrize(
    ("path", "script", "advice"),
    [
        ("xbattle/vector", [chain(16, 10)], "stops short"),
        ("xbattle/vector", [toggle(16, 4), 0.4, toggle(16, 4)], "switch an arrow off"),
        ("xbattle/supply", [chain(21, 14, 8)], "stops short"),
        ("xbattle/marching", [toggle(31, 0)], "no march yet"),
        ("xbattle/fog", [chain(31, 30)], "right up to"),
        ("rampart/silencing", [order("fire", x=26, y=14)], "missed"),
        ("rampart/expanding", [order("place", piece=0, x=14, y=12, rotation=0)], "still open"),
    ],
)
def test_a_try_that_can_still_be_saved_gets_advice_and_goes_on(path, script, advice):
    attempt = play(path, script, patience=2)
    assert not attempt.verdict and advice in attempt.task


@pytest.mark.parametrize("first", [toggle(31, 0), march(31, 0)])
def test_a_march_passes_after_an_earlier_tap_on_the_same_edge(first):
    assert play("xbattle/marching", [first, 1, march(31, 0)]).verdict.passed


def test_a_column_that_is_turned_back_fails_at_once():
    attempt = play("xbattle/marching", [march(31, 0), 1, march(24, 3)], patience=2)
    assert "leaves by the edge" in attempt.verdict.reason


def test_a_first_building_claims_nothing_and_the_lesson_says_so():
    attempt = play("cathedral/first-move", builds("INwA2"))
    assert not attempt.verdict and attempt.task.startswith("Not yours yet")


def test_the_major_stands_still_after_its_third_dodge_and_the_lesson_says_why():
    attempt = play("stratego/two-squares", moves("A4-A5 A5-B5 B5-A5 A5-B5"))
    assert "may not dodge a fourth time" in attempt.task


def test_an_illegal_move_is_refused_by_the_rules_and_costs_nothing():
    attempt = attempt_at("stratego/spy")
    with pytest.raises(Refused, match="lake"):
        attempt.act(move("F5-G5"))
    attempt.act(move("F5-E5"))
    assert attempt.verdict.passed


def test_the_next_move_is_suggested_only_while_the_learner_follows_the_solution():
    assert play("stratego/moving", moves("D4-E4")).suggestion == move("E4-E5")
    assert play("stratego/moving", moves("D4-D3")).suggestion is None
