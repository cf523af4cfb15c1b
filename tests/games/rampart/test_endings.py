import pytest

from games.rampart.scoring import round_points
from tests.games.rampart.diagrams import BLUE, GOLD, RED, Match


@pytest.mark.parametrize(
    ("tiles", "worth", "points"),
    [(0, 0, 0), (9, 0, 100), (10, 1, 700), (121, 3, 1800), (122, 5, 2200), (400, 7, 2400)],
)
def test_ground_and_castles_are_paid_in_steps(tiles, worth, points):
    assert round_points(tiles, worth) == points


def test_an_untouched_first_ring_scores_eleven_hundred():
    assert [player.score for player in Match().finish_round().players] == [1100, 1100]


def test_with_no_castle_enclosed_you_lose_a_life_and_begin_again():
    match = Match().fail_to_rebuild(BLUE).go_to("choose")
    assert [player.lives for player in match.players] == [2, 3]
    assert not match.state.walls & match.players[BLUE].land
    assert (len(match.cannons(BLUE)), len(match.cannons(RED))) == (0, 3)
    assert match.refused(RED, "choose", castle=4) == "already_done"
    match.act(BLUE, "choose", castle=2)
    assert match.wait().kind == "cannons"


def test_the_last_player_with_a_life_wins():
    match = Match()
    outcomes = [match.fail_to_rebuild(BLUE).table.outcome for _ in range(3)]
    assert outcomes == [None, None, ((RED,), "last_standing")]


@pytest.mark.parametrize(("lead", "outcome"), [(2, ((BLUE,), "score")), (0, ((), "tied"))])
def test_the_score_decides_between_players_who_fall_together(lead, outcome):
    match = Match(lives=1)
    match.players[BLUE].score = lead
    assert match.fail_to_rebuild(BLUE, RED).table.outcome == outcome


def test_the_best_score_among_survivors_wins_after_the_last_round():
    match = Match("three", rounds=2, lives=1)
    match.players[BLUE].score, match.players[GOLD].score = 9000, 2
    assert not match.fail_to_rebuild(BLUE).table.outcome
    assert match.go_to("battle").refused(BLUE, "fire", x=1, y=1) == "out"
    assert match.finish_round().table.outcome == ((GOLD,), "score")


def test_a_tie_gets_one_more_round_and_is_then_a_draw():
    match = Match(rounds=1)
    assert [match.finish_round().table.outcome for _ in range(2)] == [None, ((), "tied")]


def test_after_a_resignation_the_survivor_wins_at_once():
    match = Match("three").go_to("choose")
    match.act(BLUE, "choose", castle=0)
    match.act(RED, "choose", castle=3)
    match.resign(GOLD)
    assert (match.wait().kind, match.table.to_act()) == ("cannons", (BLUE, RED))
    match.resign(BLUE)
    assert match.table.outcome == ((RED,), "resigned")


def test_a_player_who_resigns_from_three_leaves_an_empty_bank():
    match = Match("three").go_to("battle")
    match.act(GOLD, "fire", x=1, y=1)
    match.resign(GOLD)
    assert not match.cannons(GOLD) and not match.state.walls & match.players[GOLD].land
    assert match.go_to("build").told("impact")[0]["hit"] == "wall"


def test_by_the_ece_rules_only_two_failures_running_lose():
    match = Match("ece291")
    match.fail_to_rebuild(BLUE).finish_round()
    assert not match.fail_to_rebuild(BLUE).table.outcome
    assert match.fail_to_rebuild(BLUE).table.outcome == ((RED,), "last_standing")


@pytest.mark.parametrize(("preset", "outcome"), [("ece291", ((RED,), "conquest")), ("duel", None)])
def test_enclosing_every_castle_wins_only_by_the_ece_rules(preset, outcome):
    match = Match(preset).go_to("build")
    match.ring(4)
    assert match.finish_phase().table.outcome == outcome
