from dataclasses import replace

from lobby.tournaments.rules.formats import FORMATS, ROUND_ROBIN, SWISS
from lobby.tournaments.rules.results import Mark
from lobby.tournaments.rules.scoring import SCORINGS, Scoring
from lobby.tournaments.rules.standings import standings
from lobby.tournaments.rules.tie_breaks import SEED, SWISS_HEAD_TO_HEAD, WINS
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
        (1, 2.5, 4, 5, 3.75, "buchholz_cut"),  # 1.5, 2.5, and the absentee's 1 for the forfeit
        (2, 2.5, 3.5, 4, 2.75, None),  # the absentee's 0.5 for the forfeit, 2.5, 1
        (3, 1.5, 3.5, 4, 1.25, None),  # 2.5, 1, 0.5
        (6, 1, 3.5, 4.5, 1, "buchholz_cut"),  # their own 1 for the missed round and the bye, 2.5
        (5, 1, 2.5, 3.5, 1, None),  # their own 1 for the bye, 1.5, their own 1 for the forfeit
        (4, 0.5, 2, 2.5, 0.75, None),  # their own 0.5 for the forfeit and the missed round, 1.5
    ]


def values(event, name, format=SWISS):
    return {each.player: each.tie_breaks[name] for each in standings(event, FORMATS[format])}


def test_an_opponent_who_has_left_counts_as_having_drawn_since():
    assert values(event_of(4, "1>3 2>4", "1>2"), "buchholz")[1] == 0.5 + 1


def test_a_missed_round_is_cut_even_if_an_opponent_has_fewer_points():
    event = event_of(4, "1>3 2>4", "2>3")
    assert (values(event, "buchholz")[1], values(event, "buchholz_cut")[1]) == (1, 0)


def test_a_bye_is_worth_no_more_opposition_than_a_draw_in_every_round():
    event = event_of(3, "2>3 1", "1>3 2")
    assert (event.points[1], event.points[3], values(event, "buchholz")[1]) == (2, 0, 1)


def test_a_match_in_play_is_not_a_missed_round():
    event = event_of(2, "1>2", "2=1")
    event = replace(event, games=(event.games[0], event.games[1]._replace(result=None)))
    assert values(event, "buchholz") == {1: 0, 2: 1}


def test_head_to_head_is_among_those_whom_the_earlier_tie_breaks_left_level():
    event = event_of(5, "2>1 3=4", "1>5 2<4", "3=5")
    format = FORMATS[SWISS]._replace(tie_breaks=(WINS, SWISS_HEAD_TO_HEAD, SEED))
    on_one_point = [(each.player, each.ahead_by) for each in standings(event, format)[1:4]]
    assert on_one_point == [(2, "head_to_head"), (1, "wins"), (3, None)]


def test_in_a_round_robin_a_forfeit_counts_as_played_and_a_bye_does_not():
    event = event_of(3, "1+2 3", "2>3 1", "3>1 2")
    assert values(event, "sonneborn_berger", ROUND_ROBIN) == {1: 2, 2: 2, 3: 2}
    assert values(event, "head_to_head", ROUND_ROBIN) == {1: 1, 2: 1, 3: 1}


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
