import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from lobby.tournaments.rules import arena, knockout, round_robin, swiss
from lobby.tournaments.rules.formats import FORMATS, KNOCKOUT
from lobby.tournaments.rules.results import Mark, Result
from lobby.tournaments.rules.scoring import SCORINGS
from lobby.tournaments.rules.standings import standings
from tests.lobby.tournaments.events import after, event_of, higher_seed_wins, opponents

PLAYED = (Result.FIRST, Result.SECOND, Result.DRAW)


def sets(*pairs):
    return set(map(frozenset, pairs))


def can_be_paired(players, met):
    """By trying everything."""
    return not players or any(
        frozenset((players[0], other)) not in met
        and can_be_paired([each for each in players[1:] if each != other], met)
        for other in players[1:]
    )


def test_a_swiss_bye_goes_to_the_lowest_placed_player_who_has_had_none():
    event = event_of(5, rounds=4)
    byes = []
    for _ in range(4):
        games = swiss.pair(event)
        without = [player for player in event.players if player not in byes]
        assert event.points[games[-1].first] == min(event.points[each] for each in without)
        byes.append(games[-1].first)
        event = after(event, games, higher_seed_wins)
    assert byes == [5, 4, 3, 2]


def test_a_second_bye_comes_only_when_everyone_present_has_had_one():
    event = event_of(
        6, "1>4 2>5 3", "5>1 3>6 2", "6>2 4>3 1", present=frozenset((1, 2, 3)), rounds=9
    )
    assert opponents(swiss.pair(event)) == sets((1, 2), (3,))


def test_four_players_find_the_one_pairing_left_in_round_three():
    event = event_of(4, "1>3 4<2", "2=1 3=4", rounds=3)
    assert opponents(swiss.pair(event)) == sets((1, 4), (2, 3))


def test_the_rules_on_sides_give_way_before_a_swiss_does():
    event = event_of(4, "1=3 2=4", "1=4 2=3", rounds=4)
    assert opponents(swiss.pair(event)) == sets((1, 2), (3, 4))


def test_six_players_can_run_out_of_pairings_after_three_rounds():
    event = event_of(6, "1>4 2>5 3>6", "5>1 6>2 4>3", "1>6 2>4 3>5", rounds=5)
    assert swiss.pair(event) == []
    assert swiss.safe_field(4) > 6
    assert [swiss.usual_rounds(size) for size in (2, 3, 4, 5, 6, 7, 8, 64)] == [
        1,
        3,
        3,
        3,
        3,
        4,
        4,
        7,
    ]


@pytest.mark.parametrize("scoring", list(SCORINGS))
def test_a_swiss_is_paired_without_repeats_or_unfair_byes_whenever_that_can_be_done(scoring):
    dice, dead_ends = random.Random(scoring), 0
    for _ in range(15):
        size = dice.randint(3, 8)
        event = event_of(size, rounds=size + 2, scoring=SCORINGS[scoring])
        while event.round < event.rounds:
            present = dice.sample(event.players, max(2, size - dice.choice((0, 0, 0, 1, 2))))
            event = replace(event, present=frozenset(present))
            met = opponents(game for game in event.games if game.result in PLAYED)
            byes = Counter(game.first for game in event.games if game.second is None)
            due = [each for each in present if byes[each] == min(byes[p] for p in present)]
            fields = [
                [p for p in present if p != bye] for bye in (due if len(present) % 2 else [0])
            ]
            games = swiss.pair(event)
            assert bool(games) == any(can_be_paired(field, met) for field in fields)
            if not games:
                dead_ends += 1
                break
            assert sorted(player for game in games for player in game.players) == sorted(present)
            assert not opponents(games) & met
            assert all(game.second or game.first in due for game in games)
            event = after(
                event, games, lambda _: dice.choice((*PLAYED * 3, Result.FIRST_BY_FORFEIT))
            )
    assert dead_ends


@pytest.mark.parametrize("cycles", [1, 2])
def test_in_a_round_robin_of_any_size_all_meet_with_even_sides_and_a_bye_each_if_odd(cycles):
    for size in range(2, FORMATS["round_robin"].largest_field + 1):
        event = event_of(size, rounds=cycles * round_robin.rounds_in_cycle(size))
        for _ in range(event.rounds):
            games = round_robin.pair(event)
            assert sorted(p for game in games for p in game.players) == list(event.players)
            assert sum(game.second is None for game in games) == size % 2
            event = after(event, games, higher_seed_wins)
        meetings = Counter(frozenset(game.players) for game in event.games if game.second)
        assert meetings == dict.fromkeys(sets(*combinations(event.players, 2)), cycles)
        for player in event.players:
            seats, marks = event.seats(player), [each.mark for each in event.history[player]]
            assert abs(seats.count(0) - seats.count(1)) <= cycles % 2
            assert all(len(set(seats[at : at + 3])) == 2 for at in range(len(seats) - 2))
            assert marks.count(Mark.BYE) == cycles * (size % 2)


def play_knockout(size, result_of, **fields):
    event = event_of(size, **fields)
    for _ in range(knockout.rounds_needed(size)):
        games = knockout.pair(event)
        while games:
            event = after(event, games, result_of)
            games = knockout.replays(event)
    return event


def ranking(event):
    return [each.player for each in standings(event, FORMATS[KNOCKOUT])]


@pytest.mark.parametrize("size", [2, 3, 5, 6, 7, 8, 100])
def test_a_knockouts_byes_go_to_the_top_seeds_and_never_meet(size):
    event = play_knockout(size, higher_seed_wins)
    places = 2 ** knockout.rounds_needed(size)
    byes = [game for game in event.games if game.second is None]
    assert sorted((game.round, game.first) for game in byes) == [
        (1, seed) for seed in range(1, places - size + 1)
    ]
    assert all(tie.winner for ties in knockout.bracket(event) for tie in ties)
    assert ranking(event) == list(event.players)
    assert knockout.eliminated(event) == set(event.players[1:])


def test_a_knockout_player_whose_opponents_both_forfeited_goes_through_a_later_round():
    event = play_knockout(
        7, lambda game: Result.BOTH_FORFEIT if 4 in game.players else higher_seed_wins(game)
    )
    assert [game.round for game in event.games if game.players == (1,)] == [1, 2]
    assert ranking(event)[:2] == [1, 2]


def test_the_losing_finalist_is_second_even_with_fewer_points_than_someone_who_left_earlier():
    event = play_knockout(
        8, lambda game: Result.DRAW if 4 in game.players else higher_seed_wins(game), replays=2
    )
    assert (event.points[4], event.points[2]) == (3, 2)
    assert ranking(event)[:4] == [1, 2, 3, 4]


def test_a_drawn_knockout_match_is_replayed_with_sides_swapped_until_the_seeds_decide():
    event = play_knockout(2, lambda _: Result.DRAW, replays=2)
    assert [game.players for game in event.games] == [(1, 2), (2, 1), (1, 2)]
    assert knockout.bracket(event)[0][0].winner == 1
    assert len(play_knockout(2, lambda _: Result.DRAW, replays=0).games) == 1


def test_arena_players_who_finish_together_meet_someone_else():
    for size in (4, 6, 8):
        event = event_of(size, waited=dict.fromkeys(range(1, size + 1), 0))
        last = set()
        for _ in range(12):
            games = arena.pair(event)
            assert len(games) == size // 2
            assert not opponents(games) & last
            event, last = after(event, games, higher_seed_wins), opponents(games)
        assert all(abs(sum(event.seats(player)) - 6) <= 1 for player in event.players)


def test_two_arena_players_meet_again_after_the_stated_wait_if_nobody_else_comes_free():
    event = event_of(4, "1>2")
    assert arena.pair(replace(event, waited={1: 19, 2: 19})) == []
    assert [game.players for game in arena.pair(replace(event, waited={1: 20, 2: 20}))] == [(2, 1)]


def test_the_only_two_players_of_an_arena_meet_again_at_once():
    assert arena.pair(event_of(3, "1>2", present=frozenset((1, 2)), waited={1: 0, 2: 0}))


def test_in_an_arena_whoever_has_waited_longest_is_paired_first():
    assert 3 in arena.pair(event_of(3, "1>2", waited={1: 0, 2: 0, 3: 50}))[0].players
