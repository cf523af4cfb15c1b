import pytest

from games.engine import Refused
from tests.games.rampart.diagrams import BLUE, GAME, RED, Match


def test_a_chosen_castle_gets_twenty_eight_walls_round_a_yard_of_six_by_six():
    match = Match().go_to("choose")
    match.act(BLUE, "choose", castle=1)
    match.shows(
        """
        ..........
        .########.
        .#++++++#.
        .#++++++#.
        .#++CC++#.
        .#++CC++#.
        .#++++++#.
        .#++++++#.
        .########.
        ..........
        """,
        x=8,
    )
    assert match.refused(BLUE, "choose", castle=0) == "already_done"
    assert match.refused(BLUE, "highlight", castle=0) == "already_done"


@pytest.mark.parametrize("castle", [3, 5, -1, -5])
def test_only_a_castle_of_your_own_bank_can_be_chosen(castle):
    assert Match().go_to("choose").refused(BLUE, "choose", castle=castle) == "bad_castle"


def test_the_highlighted_castle_is_taken_when_time_runs_out():
    match = Match().go_to("choose")
    match.act(BLUE, "highlight", castle=2)
    assert not match.state.walls
    match.finish_phase()
    assert [match.state.held_castles(seat) for seat in (BLUE, RED)] == [[2], [3]]


def test_choosing_ends_as_soon_as_everyone_has_chosen():
    match = Match().go_to("choose")
    match.act(BLUE, "choose", castle=0)
    assert match.wait().kind == "choose"
    match.act(RED, "choose", castle=4)
    assert match.wait().kind == "cannons"


def test_each_phase_has_a_banner_and_then_its_time():
    match, seen = Match(), []
    for _ in range(5):
        phase, began = match.state.phase, match.state.tick
        seen.append((phase.kind, match.state.round, phase.starts - began, phase.ends - began))
        assert match.finish_phase().state.tick == phase.ends
    assert seen == [
        ("choose", 1, 60, 360),
        ("cannons", 1, 60, 360),
        ("battle", 1, 60, 260),
        ("build", 1, 60, 560),
        ("cannons", 2, 60, 360),
    ]


def test_nothing_can_be_done_under_the_banner():
    assert Match().wait(59).refused(BLUE, "choose", castle=0) == "not_yet"


def test_an_action_must_suit_its_phase():
    match = Match().go_to("build")
    assert match.refused(BLUE, "fire", x=30, y=1) == "wrong_phase"
    assert match.refused(BLUE, "fire", x=30, y=1, phase=7) == "not_yet"


def test_a_last_moment_action_never_lands_in_a_later_phase():
    match = Match(banner_seconds=0).go_to("build")
    meant_for = match.state.phase.number
    match.wait_until(match.state.phase.ends - 1).place(BLUE, "dot", 15, 15)
    late = {"piece": 0, "x": 15, "y": 20, "rotation": 0, "phase": meant_for}
    assert match.wait().refused(BLUE, "place", **late) == "phase_over"
    assert match.go_to("build").refused(BLUE, "place", **late) == "phase_over"


@pytest.mark.parametrize("x", [-1, 42, 1.5, "3", True])
def test_a_tile_must_be_whole_numbers_on_the_map(x):
    assert Match().go_to("battle").refused(BLUE, "fire", x=x, y=0) == "bad_action"


def test_a_third_seat_can_be_closed_but_not_a_second():
    duel = GAME.without_seat(GAME.configure("three"), 1)
    assert GAME.seat_names(duel) == ["Blue", "Red"]
    with pytest.raises(Refused, match="fewer seats"):
        GAME.without_seat(duel, 1)
