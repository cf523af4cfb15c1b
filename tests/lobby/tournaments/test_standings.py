from dataclasses import replace

from lobby.tournaments.rules.formats import FORMATS, ROUND_ROBIN, SWISS
from lobby.tournaments.rules.results import Mark
from lobby.tournaments.rules.scoring import SCORINGS, Scoring
from lobby.tournaments.rules.standings import standings
from tests.lobby.tournaments.events import event_of

WITH_UNPLAYED = event_of(6, "1>3 4-2 5", "2=1 3>5 6", "1+5 6<2 3=4", rounds=3)
"""Player 6 joins late, and player 4 forfeits once and then misses a round."""


def test_tie_breaks_with_byes_and_forfeits_equal_a_table_worked_by_hand():
    table = [
        (each.player, each.points, *list(each.tie_breaks.values())[:3], each.ahead_by)
        for each in standings(WITH_UNPLAYED, FORMATS[SWISS])
    ]
    assert table == [
        # Points, Buchholz cut 1, Buchholz, Sonneborn-Berger. The opposition is in the comment.
        (1, 2.5, 5, 6.5, 5.25, "buchholz"),  # 1.5, 2.5, and their own 2.5 for the forfeit
        (2, 2.5, 5, 6, 4.75, None),  # their own 2.5 for the forfeit, 2.5, 1
        (3, 1.5, 3.5, 4, 1.25, None),  # 2.5, 1, 0.5
        (6, 1, 3.5, 3.5, 1, "buchholz_cut"),  # 0 for the missed round, their own 1, 2.5
        (5, 1, 2.5, 2.5, 1, None),  # their own 1 for the bye, 1.5, 0 for the forfeit
        (4, 0.5, 1.5, 1.5, 0.75, None),  # 0, 0, 1.5
    ]


def test_the_federations_scoring_gives_a_point_for_a_loss_but_none_for_a_forfeit():
    event = replace(WITH_UNPLAYED, scoring=SCORINGS["6-3-1"])
    assert event.points == {1: 15, 2: 15, 3: 10, 4: 3, 5: 7, 6: 7}


def test_in_a_round_robin_the_match_between_two_who_are_level_comes_first():
    event = event_of(4, "1>4 2>3", "4<3 1<2", "2<4 3<1")
    first, second, *_ = standings(event, FORMATS[ROUND_ROBIN])
    assert (first.player, first.ahead_by, second.player) == (2, "head_to_head", 1)


def test_when_nothing_else_separates_two_players_the_seed_is_named():
    assert standings(event_of(2, "1=2"), FORMATS[SWISS])[0].ahead_by == "seed"


def test_a_removed_player_comes_last():
    event = event_of(2, "1>2", removed=frozenset([1]))
    assert [each.player for each in standings(event, FORMATS[SWISS])] == [2, 1]


def test_a_streak_doubles_points_after_two_wins_and_forfeits_do_not_build_one():
    scoring, win = Scoring(1, 0.5, 0, streaks=True), Mark.WIN
    assert scoring.points([win, win, win, Mark.DRAW, win]) == [1, 1, 2, 1, 1]
    assert scoring.points([win, Mark.FORFEIT_WIN, win, win]) == [1, 1, 1, 2]
