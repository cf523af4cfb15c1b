import pytest

from games.engine import FAIR, Outcome, Refused
from games.xbattle import battle, ending
from tests.games.xbattle.diagrams import GAME, A, B, C, D, Position, diagram, new_table


def test_a_side_with_no_troops_and_no_growth_is_out_and_loses_its_land():
    game = Position("a5 b0 c0*", sides=3)
    assert game.tick() == [{"type": "out", "seat": B}]
    assert game.diagram() == diagram("a5 . c1*")
    assert game.refusal("aim", 1, B, sides=[]) == "out"


def test_a_side_whose_only_troops_are_in_a_battle_is_still_in():
    game = Position("b5")
    battle.enter(game.state, A, 0, 5)
    assert (ending.check_ending(game.state), game.state.outcome) == ([], None)


def test_the_last_team_wins_together_even_with_a_member_out():
    game = Position("a5 b0 c0 d0", sides=4, teams=2)
    game.tick()
    assert game.state.outcome == Outcome((A, C), "conquest")


def test_it_is_a_draw_if_all_go_out_together():
    game = Position("a0 b0")
    game.tick()
    assert game.state.outcome == Outcome((), "annihilation")


def test_nine_tenths_of_all_troops_for_twenty_updates_wins():
    game = Position("a18 b2")
    game.tick(19)
    assert (game.state.outcome, game.view(FAIR)["dominance"]) == (None, {"team": A, "ends": 20})
    game.tick()
    assert game.state.outcome == Outcome((A,), "dominance")


def test_the_count_of_dominance_starts_again_after_a_lapse():
    game = Position("a18 b2")
    game.tick(10)
    game.state.troops[1] = 3
    game.tick()
    game.state.troops[1] = 2
    game.tick(19)
    assert game.state.outcome is None


@pytest.mark.parametrize(
    ("board", "winners"), [("a20 a20 b1*", (B,)), ("a20* a1 b20*", (A,)), ("a9 b9", ())]
)
def test_at_the_time_limit_growth_wins_and_then_troops(board, winners):
    game = Position(board, minutes=1)
    game.tick(119)
    assert game.state.outcome is None
    game.tick()
    assert game.state.outcome == Outcome(winners, "time")


def test_taking_a_capital_hands_over_all_its_sides_land():
    game = Position("a20>E b0* ~ b9>E ~ c20*", sides=3, move=1, capital=True)
    game.state.capitals = {1: B, 5: C}
    assert {"type": "out", "seat": B, "by": A} in game.tick(2)
    assert (game.diagram()[0][3], game.state.capitals) == ("a9", {5: C})


def test_sides_that_take_each_others_capitals_at_once_both_fall():
    game = Position("b5* a5*", capital=True)
    game.state.capitals = {0: A, 1: B}
    game.tick()
    assert game.state.outcome == Outcome((), "annihilation")


def test_a_resigned_sides_cells_are_freed_and_its_battles_go_on_without_it():
    game = Position("a9 b9>E b9 c9 d9", sides=4)
    for seat, cell, troops in ((A, 2, 3), (C, 2, 4), (B, 4, 5)):
        battle.enter(game.state, seat, cell, troops)
    GAME.withdraw(game.state, B, "resigned")
    assert game.diagram() == diagram("a9 . c4! c9 d9")
    assert GAME.to_act(game.state) == (A, C, D)


def test_the_last_opponent_to_resign_ends_the_match():
    table = new_table(sides=3)
    table.apply(A, {"type": "resign"})
    assert table.outcome is None
    table.apply(C, {"type": "resign"})
    assert table.outcome == Outcome((B,), "resigned")


def test_the_chart_comes_at_the_end_and_stays_small():
    game = Position("a0* b20")
    game.tick(1001)
    assert "chart" not in game.view()
    game.state.outcome = Outcome((), "agreed")
    chart = game.view()["chart"]
    assert chart["ticks"] == [*range(0, 1001, 16), 1001]
    assert chart["troops"][A][:3] == [0, 16, 20]
    assert chart["land"][B] == [1] * len(chart["ticks"])


def test_closing_a_seat_keeps_everyone_on_their_team():
    options = GAME.without_seat(GAME.configure(options={"sides": 4, "teams": 2}), B)
    assert GAME.seat_names(options) == ["Red (team 1)", "Blue (team 1)", "Green (team 2)"]
    assert GAME.teams(options) == [(0, 1), (2,)]
    with pytest.raises(Refused, match="nobody to fight"):
        GAME.without_seat(options, 2)
