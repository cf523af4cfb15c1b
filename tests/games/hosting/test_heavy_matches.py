"""A heavy real-time match runs in slices, between which other matches are played."""

import pytest

from games.engine import FULL
from games.hosting.commands import Stop
from games.storage import replays
from games.storage.restore import read_match
from tests.support.hosted import xbattle_order
from tests.support.matches import ADD
from tests.support.toy_games import Race


@pytest.fixture
def slow_ticks(sim, monkeypatch):
    """Makes each tick of a race ten parts of 1 ms, and gives the times at which the parts ran."""
    times = []

    def tick_in_parts(game, state):
        for _ in range(10):
            times.append(sim.ms)
            sim.cpu_seconds += 1 / 1000 + 1e-9
            yield
        return game.tick(state)

    monkeypatch.setattr(Race, "tick_in_parts", tick_in_parts)
    monkeypatch.setattr(Race, "load_of", lambda *_: 2)
    return times


def test_another_match_is_played_in_the_middle_of_a_heavy_tick(sim, slow_ticks):
    (first, second), (heavy, _) = sim.begin(), sim.begin("race")
    while not slow_ticks:
        sim.wait(0.001)
    first.play(ADD)
    assert second.view["totals"] == [1, 0]
    assert heavy.act(ADD, id="early") is None
    assert len(slow_ticks) < 10
    sim.wait(0.05)
    assert heavy.answers["early"] == "ok"


def test_heavy_matches_share_a_third_of_the_time_evenly_and_slow_down(sim, slow_ticks):
    tabs = [sim.begin("race", options={"goal": 10**6})[0] for _ in range(8)]
    sim.wait(4)
    began = sim.ms
    sim.wait(1.5)
    assert sum(at > began for at in slow_ticks) == pytest.approx(500, abs=10)
    ticks = [sim.runners[tab.match_id].host.table.ticks for tab in tabs]
    assert min(ticks) > 0 and max(ticks) - min(ticks) <= 1


def test_orders_do_not_wait_ever_longer_in_a_match_that_has_fallen_behind(sim, slow_ticks):
    tab, *_ = [sim.begin("race", options={"goal": 10**6})[0] for _ in range(8)]
    sim.wait(4)
    for number in range(5):
        tab.act(ADD, id=str(number))
        sim.wait(1)
        assert tab.answers.get(str(number)) == "ok"


def test_what_each_viewer_of_a_heavy_match_sees_is_what_its_log_replays_to(sim):
    options = {"boardx": 24, "boardy": 18, "speed": 20, "sides": 3}
    tabs = sim.begin("xbattle", people=3, preset="fog", options=options)
    tabs.append(sim.open(tabs[0].match_id))
    match = read_match(tabs[0].match_id)
    assert sim.in_workers == ["dump_of_start"]
    sim.wait(3.5)
    for tab in tabs[:3]:
        tab.play({**xbattle_order(sim, tab), "sides": [0, 1, 2]})
    sim.wait(2)
    sim.submit(match.id, Stop())
    match = read_match(match.id)
    for tab, audience in zip(tabs, (0, 1, 2, FULL), strict=True):
        assert tab.view == replays.frames(match, audience, match.ticks, 0)["view"]
