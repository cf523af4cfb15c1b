"""Spectators get their first snapshot after the players, but do get it."""

import pytest

from games.cluster.host_queue import HostQueue
from games.cluster.waiting_spectators import WaitingSpectators
from games.hosting.commands import Sync, Viewer
from games.hosting.lost_time import OutageMeter
from games.policy.visibility import Role
from tests.support.hosted import ManualClock


class Hall:
    def __init__(self, sim):
        self.queue, self.outages = HostQueue(), OutageMeter(lambda: sim.ms / 1000)
        self._waiting = WaitingSpectators(ManualClock(sim), self.queue, self.outages)
        self.admitted = []

    def player_waits(self):
        self.queue.add("match", Sync(Viewer("here", 0, 1, Role((0,), 0), 0)))

    def spectator_arrives(self, name):
        self._waiting.add(lambda: self.admitted.append(name))


@pytest.fixture
def hall(sim):
    return Hall(sim)


def test_spectators_come_in_order_once_no_player_waits(sim, hall):
    hall.player_waits()
    hall.spectator_arrives("first")
    hall.spectator_arrives("second")
    sim.wait(20)
    assert hall.admitted == []
    hall.queue.take("match")
    sim.wait(0.1)
    assert hall.admitted == ["first", "second"]


def test_nobody_waits_longer_than_half_a_minute(sim, hall):
    hall.player_waits()
    hall.spectator_arrives("first")
    sim.wait(10)
    hall.spectator_arrives("second")
    sim.wait(20)
    assert hall.admitted == ["first"]
    sim.wait(10)
    assert hall.admitted == ["first", "second"]


def test_after_a_restart_they_wait_for_a_gap_in_the_players_who_come_back(sim, hall):
    hall.outages.note_return()
    hall.spectator_arrives("first")
    sim.wait(0.9)
    hall.outages.note_return()
    sim.wait(0.9)
    assert hall.admitted == []
    sim.wait(0.2)
    assert hall.admitted == ["first"]


def test_someone_who_opens_an_old_match_long_after_the_restart_holds_up_nobody(sim, hall):
    sim.wait(60)
    hall.outages.note_return()
    hall.spectator_arrives("first")
    assert hall.admitted == ["first"]
