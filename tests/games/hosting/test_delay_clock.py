"""A Bronstein clock gives back what a move took, up to the delay."""

import pytest
from django.db.models import Q
from pydantic import ValidationError

from games.hosting.commands import ReportLag
from games.policy.time_control import Control
from games.storage import replays
from games.storage.restore import read_match
from lobby.pairing.quick import QuickMatch, pair
from tests.support.matches import ADD, BLUE_ARMY, RED_ARMY, move, offer

FEDERATION = {"base": 720, "delay": 4}


def opened(sim, **clock):
    first, second = sim.begin(clock=clock or FEDERATION)
    first.play(ADD)
    second.play(ADD)
    return first, second


@pytest.mark.parametrize(
    ("took", "left"), [(0, 720), (3.5, 720), (4, 720), (4.5, 719.5), (60, 664)]
)
def test_a_move_costs_only_its_time_past_the_delay(sim, took, left):
    first, _ = opened(sim)
    sim.wait(took)
    assert first.time_left()[0] == (720 - took) * 1000
    first.play(ADD)
    assert first.time_left() == [left * 1000, 720_000]


def test_the_flag_falls_at_zero_even_within_the_delay(sim):
    first, _ = opened(sim, base=3, delay=10)
    sim.wait(2.9)
    assert first.result is None
    sim.wait(1.2)
    assert first.result == {"winners": [1], "reason": "timeout"}


def test_lag_and_delay_together_never_make_a_clock_grow(sim):
    first, second = opened(sim)
    first.send(ReportLag(first.viewer, 400))
    for took, left in ((1, 720_000), (5, 719_400)):
        sim.wait(took)
        first.play(ADD)
        assert first.time_left()[0] == left
        second.play(ADD)


def test_a_takeback_neither_earns_time_nor_charges_the_delay(sim):
    first, second = opened(sim)
    for took in (1, 10):
        sim.wait(took)
        first.play(ADD)
        first.play(offer("takeback"))
        second.play(offer("takeback"))
    assert first.time_left() == [714_000, 720_000]


def test_a_restart_keeps_the_part_of_the_delay_that_was_used(sim):
    first, _ = opened(sim)
    sim.wait(3)
    sim.kill(down_for=45)
    first = sim.reopen(first)
    sim.wait(3)
    first.play(ADD)
    assert first.time_left() == [718_000, 720_000]


def test_an_outage_uses_none_of_the_delay_and_is_given_back_once(sim):
    first, _ = opened(sim)
    sim.wait(10)
    sim.freeze(50)
    first.play(ADD)
    assert first.time_left() == [714_000, 720_000]


def test_the_delay_begins_with_play_and_is_in_the_record(sim):
    red, blue = sim.begin("stratego", preset="barrage", clock=FEDERATION)
    sim.wait(3)
    red.play({"type": "setup", "pieces": RED_ARMY})
    red.play({"type": "ready"})
    assert red.time_left() == [297_000, 297_000]
    blue.play({"type": "setup", "pieces": BLUE_ARMY})
    blue.play({"type": "ready"})
    sim.wait(5)
    red.play(move("E4-E5"))
    assert red.time_left() == [719_000, 720_000]
    blue.play({"type": "resign"})
    stored = {**FEDERATION, "increment": 0, "setup": 300}
    assert red.match["control"] == replays.record(read_match(red.match_id), None)["clock"] == stored


def test_a_quick_match_pairs_only_equal_delays(sim, monkeypatch):
    monkeypatch.setattr("lobby.pairing.quick.creator_present", lambda _: Q())
    clocks = (FEDERATION, {"base": 720}, {"base": 720, "increment": 4}, FEDERATION)
    seats = [pair(sim.person(), QuickMatch(game="cathedral", clock=clock)) for clock in clocks]
    assert len({seat.match_id for seat in seats}) == 3
    assert seats[0].match_id == seats[3].match_id


def test_a_clock_with_no_delay_does_not_mention_one():
    assert Control(base=60, delay=0).as_json() == {"base": 60, "increment": 0, "setup": 300}


@pytest.mark.parametrize("other", [{"base": 60, "increment": 1}, {"days": 1}])
def test_a_delay_goes_with_no_increment_and_no_days(other):
    with pytest.raises(ValidationError, match="a delay goes with neither"):
        Control(delay=4, **other)
