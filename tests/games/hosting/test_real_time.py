"""The fixed-step host, on a toy game with a tick of 50 ms."""

import pytest

from games.hosting.commands import Signal
from games.models import Match
from games.storage import replays
from games.storage.restore import read_match
from tests.support.hosted import xbattle_order
from tests.support.matches import ADD, offer
from tests.support.toy_games import Adder, Race


def running(sim, **terms):
    tabs = sim.begin("race", **terms)
    sim.wait(3)
    return tabs


def test_ticks_begin_after_the_countdown_and_keep_their_pace(sim):
    first, _ = sim.begin("race")
    assert first.act(ADD) == "countdown"
    sim.wait(3)
    assert ("starts_at" in first.match, first.view["ticks"]) == (False, 0)
    sim.wait(2)
    assert first.view["ticks"] == 40


def test_the_sender_sees_an_order_at_once_and_the_others_at_the_next_tick(sim):
    first, second = running(sim)
    first.play({"type": "add", "count": 1000})
    assert (first.view["totals"][0], second.view["totals"][0]) == (1000, 0)
    sim.wait(0.05)
    assert second.view == first.view


def test_the_stored_match_replays_to_what_was_seen_at_every_tick(sim):
    first, second = running(sim)
    seen = []
    for tab in (first, second) * 5:
        tab.play(ADD)
        seen.append(tab.view)
        sim.wait(0.05)
    second.play({"type": "resign"})
    match = read_match(first.match_id)
    assert [replays.frames(match, 0, tick, 0)["view"] for tick in range(10)] == seen


def test_a_pause_needs_everyone_and_anyone_can_resume(sim):
    first, second = running(sim)
    first.play(offer("pause"))
    assert "paused" not in first.match
    second.play(offer("pause"))
    sim.wait(10)
    assert second.act(ADD) == "paused"
    second.play(offer("resume"))
    sim.wait(3.05)
    assert second.view["ticks"] == 1


def test_nobody_is_missed_during_a_pause(sim):
    [person] = running(sim, people=1, bot="easy")
    person.play(ADD)
    person.play(offer("pause"))
    person.close()
    sim.wait(590)
    again = sim.reopen(person)
    assert (again.result, again.match["paused"]) == (None, True)


def test_orders_are_stored_within_half_a_second_however_slow_the_ticks(sim):
    first, _ = sim.begin("xbattle", options={"speed": 1})
    sim.wait(3.1)
    for stored in range(1, 10):
        first.play(xbattle_order(sim, first))
        sim.wait(0.5)
        assert Match.objects.get().entries == stored


def test_a_pause_ends_by_itself(sim):
    first, second = running(sim)
    first.play(offer("pause"))
    second.play(offer("pause"))
    sim.wait(600)
    assert first.match["paused"]
    sim.wait(1)
    assert "paused" not in first.match


def test_a_bot_holds_an_absent_seat_until_its_player_returns(sim):
    first, second = running(sim)
    second.close()
    sim.wait(9.9)
    assert first.events == []
    sim.wait(0.2)
    assert first.events == [{"type": "added", "seat": 1}]
    assert first.match["seats"]["1"]["stand_in"]
    sim.reopen(second)
    assert "stand_in" not in first.match["seats"]["1"]


@pytest.mark.parametrize("bots", [{"hard": Adder()}, {"own": Adder()}, {}])
def test_a_game_with_no_easy_bot_plays_on_when_a_player_drops(sim, monkeypatch, bots):
    monkeypatch.setattr(Race, "bots", lambda self: bots)
    first, second = running(sim)
    second.close()
    sim.wait(12)
    assert first.result is None
    assert bool(first.events) == ("stand_in" in first.match["seats"]["1"]) == bool(bots)


def test_a_match_that_all_people_have_left_ends(sim):
    for tab in running(sim):
        tab.play(ADD)
        tab.close()
    sim.wait(59.9)
    assert Match.objects.get().outcome is None
    sim.wait(0.1)
    assert Match.objects.get().outcome == ((), "abandoned")


def test_signals_go_to_the_audiences_that_the_game_names(sim):
    first, second = running(sim)
    spectator = sim.open(first.match_id)
    first.send(Signal(first.viewer, None, '{"x":3}'))
    assert spectator.frames[-1] == {"type": "signal", "seat": 0, "data": {"x": 3}}
    assert all(frame["type"] != "signal" for frame in second.frames)


def test_one_seat_cannot_end_a_match_by_using_up_its_orders(sim, limits):
    limits(match_orders=10)
    first, second = running(sim)
    assert [first.act(ADD) for _ in range(12)] == ["ok"] * 5 + ["too_many_orders"] * 7
    second.play(ADD)


def test_more_sockets_give_a_seat_no_more_orders(sim, limits):
    limits(messages_per_second=1)
    first, _ = running(sim)
    assert [sim.reopen(first).act(ADD) for _ in range(8)] == ["ok"] * 6 + ["rate_limited"] * 2


def test_play_waits_for_the_database_rather_than_get_a_second_ahead_of_it(sim):
    first, _ = running(sim)
    sim.wait(1)
    stored = Match.objects.get().ticks
    sim.database_paused = True
    sim.wait(2)
    assert 10 < first.view["ticks"] - stored <= 20
