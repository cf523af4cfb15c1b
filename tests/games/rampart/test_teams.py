import pytest

from games.engine import Refused
from tests.games.rampart.diagrams import BLUE, GAME, GOLD, RED, VIOLET, Match

WEST, EAST = (BLUE, GOLD), (RED, VIOLET)


def test_seats_are_dealt_in_turn_and_say_their_team():
    options = GAME.configure("teams")
    assert GAME.teams(options) == [WEST, EAST]
    assert GAME.seat_names(options)[2:] == ["Gold (team 1)", "Violet (team 2)"]
    assert GAME.seat_names(GAME.configure("four")) == ["Blue", "Red", "Gold", "Violet"]


def test_two_against_two_needs_four_players_but_a_free_for_all_can_close_a_seat():
    with pytest.raises(Refused, match="needs four players"):
        GAME.configure("teams", {"players": 3})
    with pytest.raises(Refused, match="needs all four seats"):
        GAME.without_seat(GAME.configure("teams"), VIOLET)
    assert GAME.without_seat(GAME.configure("four"), RED).players == 3


@pytest.mark.parametrize(
    ("preset", "hit", "score"), [("teams", "ground", 0), ("four", "cannon", 2)]
)
def test_an_allys_cannons_are_safe_and_their_walls_give_no_points(preset, hit, score):
    match = Match(preset).go_to("battle")
    cannon = next(iter(match.cannons(GOLD).values()))
    assert (match.shoot(BLUE, cannon.x, cannon.y), match.shoot(BLUE, 4, 17)) == (hit, "wall")
    assert match.players[BLUE].score == score


def test_the_team_with_the_higher_sum_wins_although_an_enemy_has_the_best_score():
    match = Match("teams", rounds=1)
    for player, score in zip(match.players, (60, 100, 60, 0), strict=True):
        player.score = score
    assert match.finish_round().table.outcome == (WEST, "score")


def test_level_sums_get_one_more_round_and_are_then_a_draw():
    match = Match("teams", rounds=1)
    match.players[BLUE].score = match.players[VIOLET].score = 50
    assert [match.finish_round().table.outcome for _ in range(2)] == [None, ((), "tied")]


def test_a_team_is_beaten_once_both_are_out_and_a_fallen_ally_shares_the_win():
    match = Match("teams", lives=1)
    assert not match.fail_to_rebuild(BLUE, RED).table.outcome
    assert match.fail_to_rebuild(VIOLET).table.outcome == (WEST, "last_standing")


def test_the_points_of_a_fallen_ally_still_count():
    match = Match("teams", lives=1, rounds=1)
    match.players[BLUE].score = 5000
    assert match.fail_to_rebuild(BLUE).table.outcome == (WEST, "score")


def test_the_survivors_win_at_once_when_the_last_enemy_resigns_but_not_an_ally_who_resigned():
    match = Match("teams")
    for seat in (BLUE, RED):
        match.resign(seat)
    assert match.table.to_act() == (GOLD, VIOLET)
    match.resign(VIOLET)
    assert match.table.outcome == ((GOLD,), "resigned")


def test_one_players_conquest_wins_for_the_team():
    match = Match("teams", conquest=True).go_to("build")
    match.ring(7)
    assert match.finish_phase().table.outcome == (EAST, "conquest")
