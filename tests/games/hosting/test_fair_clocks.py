"""No trick earns time, and an outage gives back its own length and no more."""

import pytest
from django.db import connection

from games.hosting.commands import ListViewers
from tests.support.matches import ADD, offer


def opened(sim, **clock):
    first, second = sim.begin(clock=clock)
    first.play(ADD)
    second.play(ADD)
    return first, second


def test_moving_and_taking_back_earns_no_time(sim):
    first, second = opened(sim, base=60, increment=30)
    for _ in range(5):
        sim.wait(1)
        first.play(ADD)
        first.play(offer("takeback"))
        second.play(offer("takeback"))
    assert first.time_left() == [85_000, 90_000]


def test_a_takeback_of_two_moves_takes_back_both_increments(sim):
    first, second = opened(sim, base=60, increment=30)
    first.play(offer("takeback"))
    second.play(offer("takeback"))
    assert first.time_left() == [60_000, 60_000]


def test_granting_a_takeback_never_makes_a_flag_fall(sim):
    first, second = opened(sim, base=1, increment=30)
    second.play(offer("takeback"))
    sim.wait(20)
    first.play(offer("takeback"))
    assert first.time_left() == [11_000, 1_000]


def test_a_restart_gives_back_the_outage_and_not_the_thinking_before_it(sim):
    first, _ = opened(sim, base=600)
    sim.wait(200)
    sim.kill(down_for=45)
    assert sim.reopen(first).time_left() == [400_000, 600_000]


def test_a_claim_whose_answer_is_slow_to_reach_a_busy_server_costs_no_clock_anything(sim):
    first, _ = opened(sim, base=600)
    sim.wait(200)
    sim.kill(down_for=45)
    sim.ms_after_claim = 400
    assert sim.reopen(first).time_left() == [400_000, 600_000]


def test_time_that_one_outage_gave_back_is_not_charged_after_the_next(sim):
    first, _ = opened(sim, base=600)
    sim.wait(100)
    sim.freeze(50)
    sim.wait(100)
    left = first.time_left()
    assert 500_000 > left[0] >= 400_000
    for _ in range(2):
        sim.kill(down_for=45)
        first = sim.reopen(first)
        assert first.time_left() == left


def test_time_that_was_given_back_outlasts_a_reload_before_it_is_stored(sim):
    first, _ = opened(sim, base=600)
    sim.wait(100)
    sim.freeze(50)
    assert first.act({"type": "explode"}) == "fault"
    assert first.time_left() == [500_000, 600_000]


def test_time_in_which_a_move_cannot_be_stored_is_given_back(sim):
    first, _ = opened(sim, base=600)
    sim.wait(100)
    with connection.cursor() as cursor:
        cursor.execute(
            "CREATE TRIGGER full BEFORE INSERT ON games_move BEGIN SELECT RAISE(ABORT, 'full'); END"
        )
        assert first.act(ADD) == "not_stored"
        sim.wait(5)
        cursor.execute("DROP TRIGGER full")
    first.play(ADD)
    sim.wait(5)
    assert first.time_left() == [500_000, 595_000]


@pytest.mark.parametrize("outage", ["database", "redis"])
def test_a_flag_that_falls_in_the_first_moment_of_an_outage_does_not_stand(sim, outage):
    first, _ = opened(sim, base=10.5)
    sim.wait(10.2)
    sim.database_paused, sim.redis_works = outage == "database", outage != "redis"
    sim.wait(20)
    sim.database_paused, sim.redis_works = False, True
    sim.wait(1)
    assert first.act(ADD) == "ok"


def test_a_flag_that_falls_just_after_the_player_s_server_dies_does_not_stand(sim):
    first, second = opened(sim, base=1.5)
    there = sim.reopen(first, server="there")
    first.close()
    sim.wait(1)
    there.send(ListViewers("there", [(there.viewer, there.seq)]))
    sim.wait(5)
    assert second.result is None
    assert sim.reopen(first).act(ADD) == "ok"


def test_an_opponent_cannot_hurry_the_ruling_on_a_flag(sim):
    _, second = opened(sim, base=10.5)
    sim.wait(10.6)
    second.play(offer("draw"))
    assert second.result is None
    sim.wait(0.5)
    assert second.result == {"winners": [1], "reason": "timeout"}


def test_the_page_is_promised_an_abort_at_the_moment_that_it_comes(sim):
    first, _ = sim.begin(clock={"base": 60})
    assert first.match["abort_at"] - first.match["now"] == 60_000
    sim.wait(60.2)
    assert first.match["status"] == "aborted"


def restarted_with_5_seconds_left(sim):
    """The opponent is back at once. Returns the tabs of the one to move, and of the opponent."""
    first, second = opened(sim, base=60)
    sim.wait(55)
    sim.kill(down_for=10)
    return first, sim.reopen(second)


def test_no_flag_falls_while_its_player_is_finding_the_restarted_server(sim):
    first, second = restarted_with_5_seconds_left(sim)
    sim.wait(14)
    assert not second.result
    assert sim.reopen(first).time_left() == [5_000, 60_000]


def test_a_player_who_does_not_come_back_after_a_restart_loses_on_time(sim):
    _, second = restarted_with_5_seconds_left(sim)
    sim.wait(15.2)
    assert second.result["reason"] == "timeout"


def test_the_last_of_a_crowd_to_come_back_is_charged_nothing(sim):
    crowd = [sim.begin()[0] for _ in range(7)]
    first, _ = restarted_with_5_seconds_left(sim)
    for tab in crowd:
        sim.wait(4)
        sim.reopen(tab)
    assert sim.reopen(first).time_left() == [5_000, 60_000]


def test_opening_matches_that_had_only_been_unloaded_holds_up_no_flag(sim, limits):
    limits(unload_seconds=1)
    _, second = restarted_with_5_seconds_left(sim)
    tab, opponent = sim.begin()
    opponent.close()
    for _ in range(4):
        tab.close()
        sim.wait(4)
        assert not sim.loaded(tab.match_id)
        tab = sim.reopen(tab)
    assert second.result["reason"] == "timeout"
