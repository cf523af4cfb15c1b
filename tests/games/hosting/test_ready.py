"""The wait for Ready, and pauses that hold up nobody else."""

import json

import pytest

from games import matches
from games.engine.records import read_record, replay
from games.matches import NewMatch
from games.models import Match, Seat
from games.storage import replays
from games.storage.restore import read_match
from lobby.models import Player
from lobby.pairing.quick import QuickMatch, pair
from tests.support.matches import ADD, offer

READY = {"type": "ready"}
ABORTED = {"winners": [], "reason": "aborted"}


def no_shows(tab):
    return [seat.number for seat in Seat.objects.filter(match=tab.match_id, no_show=True)]


def test_no_tick_runs_until_everyone_is_ready_and_the_countdown_is_over(sim):
    first, second = sim.begin("race", ready=True)
    watcher = sim.open(first.match_id)
    assert watcher.match["unready"] == [0, 1]
    assert watcher.match["ready_by"] - watcher.match["now"] == 60_000
    first.play(READY)
    first.play(READY)
    sim.wait(30)
    assert (watcher.match["unready"], watcher.view["ticks"]) == ([1], 0)
    assert watcher.match["allowed"] == {"0": ["abort", "resign"], "1": ["abort", "resign", "ready"]}
    assert (first.act(ADD), first.act(offer("pause"))) == ("countdown", "bad_offer")
    assert watcher.act(READY) == "spectator"
    second.play(READY)
    assert watcher.match.keys().isdisjoint({"unready", "ready_by"})
    sim.wait(3)
    assert watcher.view["ticks"] == 0
    sim.wait(1)
    assert watcher.view["ticks"] == 20


@pytest.mark.parametrize(("game", "terms"), [("race", {}), ("nim", {"ready": True})])
def test_only_a_real_time_match_that_asks_for_it_waits(sim, game, terms):
    first, _ = sim.begin(game, **terms)
    assert (first.match["ready"], first.match.get("unready")) == (False, None)
    assert first.act(READY) == "bad_action"


def test_one_press_serves_every_seat_at_one_screen(sim):
    [screen] = sim.begin("rampart", people=1, shared_screen=True, ready=True)
    assert screen.match["unready"] == [0, 1]
    screen.play(READY)
    assert "unready" not in screen.match


def test_a_bot_account_is_always_ready(sim):
    match_id = matches.create(sim.person(), NewMatch(game="race", ready=True)).match_id
    matches.join(match_id, Player.objects.create_user("Robo", is_bot=True))
    assert sim.open(match_id).match["unready"] == [0]


def test_a_program_is_ready_once_it_connects_and_is_not_blamed(sim):
    match_id = matches.create(sim.person(), NewMatch(game="race", ready=True)).match_id
    other = sim.person()
    matches.join(match_id, other)
    assert sim.open(match_id, by_token=True).match["unready"] == [0, 1]
    program = sim.open(match_id, other.pk, by_token=True)
    assert program.match["unready"] == [0]
    sim.wait(60)
    assert (program.result, no_shows(program)) == (ABORTED, [0])


def test_at_the_limit_it_starts_without_a_player_who_is_connected(sim):
    first, second = sim.begin("race", ready=True)
    first.play(READY)
    sim.wait(59)
    assert second.match["starts_at"] == second.match["ready_by"] + 3000
    sim.wait(5)
    assert second.view["ticks"] == 20


@pytest.mark.parametrize("rated", [False, True])
def test_at_the_limit_it_is_aborted_against_a_player_who_is_away(sim, rated):
    first, second = sim.begin("race", ready=True, rated=rated)
    first.play(READY)
    sim.wait(20)
    second.close()
    sim.wait(39)
    assert (first.result, first.match["seats"]["1"].get("stand_in")) == (None, None)
    sim.wait(1)
    assert (first.result, no_shows(first)) == (ABORTED, [1])


def test_it_is_aborted_if_nobody_presses_ready(sim):
    first, _ = sim.begin("race", ready=True)
    sim.wait(60)
    assert (first.result, no_shows(first)) == (ABORTED, [0, 1])


def test_someone_alone_has_an_hour_and_then_loses_nothing(sim, limits):
    limits(unstarted_seconds=90)
    [person] = sim.begin("race", people=1, bot="easy", ready=True)
    sim.wait(89)
    assert (person.result, person.match["unready"], person.view["ticks"]) == (None, [0], 0)
    sim.wait(1)
    assert (person.result, no_shows(person)) == (ABORTED, [])


def test_in_a_tournament_the_limit_holds_against_the_computer_too(sim):
    match_id = matches.create(sim.person(), NewMatch(game="race", bot="easy", ready=True)).match_id
    Match.objects.filter(id=match_id).update(tournament="cup")
    person = sim.open(match_id, read_match(match_id).creator_id)
    sim.wait(60)
    assert (person.result, no_shows(person)) == (ABORTED, [0])


def test_a_wait_that_everyone_has_left_is_aborted(sim):
    [person] = sim.begin("race", people=1, bot="easy", ready=True)
    person.close()
    sim.wait(61)
    assert Match.objects.get(id=person.match_id).status == "aborted"


def test_a_new_host_knows_who_is_ready_and_starts_the_limit_again(sim):
    first, second = sim.begin("race", ready=True)
    first.play(READY)
    sim.wait(50)
    sim.kill(down_for=30)
    first, second = sim.reopen(first), sim.reopen(second)
    sim.wait(50)
    assert (first.match["unready"], first.result) == ([1], None)
    second.play(READY)
    sim.kill()
    first = sim.reopen(first)
    sim.wait(4)
    assert first.view["ticks"] == 20


def test_the_record_has_no_trace_of_ready_and_the_rematch_waits_again(sim, race):
    first, second = sim.begin("race", ready=True)
    for tab in (first, second):
        tab.play(READY)
    sim.wait(4)
    for tab in (first, second):
        tab.play(ADD)
    first.play({"type": "resign"})
    match = read_match(first.match_id)
    record = replays.record(match, None)
    assert [entry["action"]["type"] for entry in record["log"]] == ["add", "add", "resign"]
    assert replay(read_record(json.dumps(record).encode())).outcome == match.outcome
    assert matches.rematch(match.id, match.creator).match.ready


@pytest.mark.parametrize("ready", [False, True])
def test_quick_match_pairs_pages_with_programs_and_the_first_decides_on_ready(sim, ready):
    first = pair(sim.person(), QuickMatch(game="race", ready=ready))
    second = pair(sim.person(), QuickMatch(game="race", ready=not ready))
    assert (second.match_id, second.match.ready) == (first.match_id, ready)


def test_someone_alone_pauses_as_often_and_as_long_as_they_stay(sim, limits):
    limits(offers_per_seat=1, pause_seconds=5)
    [person] = sim.begin("race", people=1, bot="easy")
    for what in ("pause", "resume", "pause", "resume", "pause"):
        person.play(offer(what))
    sim.wait(20)
    watcher = sim.open(person.match_id)
    person.close()
    sim.wait(4)
    assert watcher.match["paused"]
    sim.wait(3)
    assert "paused" not in watcher.match
