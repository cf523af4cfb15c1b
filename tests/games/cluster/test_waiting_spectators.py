"""Spectators get their first snapshot after the players, but do get it."""

from games.cluster.waiting_spectators import WaitingSpectators
from tests.support.hosted import ManualClock


def test_spectators_come_in_order_once_no_player_waits(sim):
    players, admitted = ["Red"], []
    waiting = WaitingSpectators(ManualClock(sim), lambda: bool(players))
    waiting.add(lambda: admitted.append("first"))
    waiting.add(lambda: admitted.append("second"))
    sim.wait(20)
    assert admitted == []
    players.clear()
    sim.wait(0.1)
    assert admitted == ["first", "second"]


def test_nobody_waits_longer_than_half_a_minute(sim):
    admitted = []
    waiting = WaitingSpectators(ManualClock(sim), lambda: True)
    waiting.add(lambda: admitted.append("first"))
    sim.wait(10)
    waiting.add(lambda: admitted.append("second"))
    sim.wait(20)
    assert admitted == ["first"]
    sim.wait(10)
    assert admitted == ["first", "second"]
