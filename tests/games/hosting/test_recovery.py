"""Nothing that was acknowledged is lost, and nobody pays for the site's faults."""

from django.db import connection

from games.hosting.commands import ListViewers, ServerStopping, Stop, Wake
from games.models import Fault, Match, Move
from games.storage import replays
from games.storage.restore import read_match
from tests.support.matches import ADD, offer
from tests.support.toy_games import Nim

CLOCK = {"base": 600}


def test_nobody_is_told_of_a_move_until_it_is_stored(sim):
    first, second = sim.begin()
    sim.database_paused = True
    assert (first.act(ADD, id="a"), second.view["totals"]) == (None, [0, 0])
    sim.database_paused = False
    sim.settle()
    assert (first.answers["a"], second.view["totals"]) == ("ok", [1, 0])


def test_a_failed_write_refuses_the_move_and_leaves_the_board_unchanged(sim):
    first, second = sim.begin()
    with connection.cursor() as cursor:
        cursor.execute(
            "CREATE TRIGGER full BEFORE INSERT ON games_move BEGIN SELECT RAISE(ABORT, 'full'); END"
        )
        assert first.act(ADD, id="again") == "not_stored"
        sim.wait(1)
        assert (first.view["totals"], second.view["totals"]) == ([0, 0], [0, 0])
        cursor.execute("DROP TRIGGER full")
    first.play(ADD, id="again")
    assert second.view["totals"] == [1, 0]


def test_an_action_that_is_sent_again_after_a_kill_acts_once(sim):
    [first] = sim.begin(people=1, shared_screen=True)
    first.play(ADD, id="once")
    sim.kill()
    again = sim.reopen(first)
    again.play(ADD, id="once")
    assert again.view["totals"] == [1, 0]


def test_a_takeback_outlasts_a_kill(sim):
    first, second = sim.begin(clock=CLOCK)
    first.play(ADD)
    second.play({**ADD, "count": 7})
    second.play(offer("takeback"))
    first.play(offer("takeback"))
    sim.kill()
    again = sim.reopen(second)
    assert (again.view["totals"], again.match["clock"]["running"]) == ([1, 0], [1])


def test_a_bot_that_had_not_replied_before_a_kill_does_so_after_it(sim):
    [person] = sim.begin(people=1, bot="easy")
    person.play(ADD)
    sim.kill()
    assert Match.objects.get().needs_host
    sim.submit(person.match_id, Wake())
    sim.wait(1)
    assert Match.objects.get().moves == 2


def test_an_idle_match_is_unloaded_and_restored_from_its_checkpoints_and_log(sim):
    tabs = sim.begin(options={"goal": 1000})
    for tab in tabs * 140:
        tab.play(ADD)
    for tab in tabs:
        tab.close()
    sim.wait(45)
    assert not sim.loaded(tabs[0].match_id)
    assert sim.reopen(tabs[0]).view["totals"] == [140, 140]
    match = read_match(tabs[0].match_id)
    assert match.checkpoints.count() == 1
    assert replays.events(match, 0)["steps"] == list(range(1, 281))


def test_a_reload_waits_for_the_write_that_is_under_way(sim):
    """Had it read the log first, the late rows would block the match's next ones for good."""
    first, _ = sim.begin("race")
    sim.wait(3.1)
    first.play({"type": "add", "count": 1000})
    sim.database_paused = True
    sim.wait(0.5)
    assert first.act({"type": "explode"}) == "fault"
    assert sim.waiting_for_database() == ["commit", "save"]
    sim.database_paused = False
    sim.wait(4)
    first.play({"type": "resign"})
    assert Move.objects.count() == 2


def test_a_stopping_server_stores_every_order(sim):
    first, _ = sim.begin("race")
    sim.wait(3.1)
    first.play(ADD)
    assert not Move.objects.exists()
    first.send(Stop())
    assert (Move.objects.count(), sim.loaded(first.match_id)) == (1, False)


def test_a_host_that_has_lost_its_lease_writes_nothing(sim):
    first, _ = sim.begin()
    Match.objects.update(epoch=99)
    assert first.act(ADD) == "unconfirmed"
    assert (Move.objects.count(), sim.loaded(first.match_id)) == (0, False)


def test_a_host_that_was_frozen_does_not_refuse_a_move_by_a_position_that_is_out_of_date(sim):
    _, second = sim.begin()
    sim.freeze(3)
    assert second.act(ADD) == "not_your_turn"
    Match.objects.update(epoch=99)
    assert (second.act(ADD), sim.loaded(second.match_id)) == ("unconfirmed", False)


def test_a_freeze_of_the_process_costs_no_clock_anything(sim):
    first, _ = sim.begin(clock={"base": 20})
    sim.wait(10)
    sim.freeze(30)
    assert first.time_left() == [10_000, 20_000]


def test_after_a_kill_nobody_pays_for_the_time_that_they_take_to_come_back(sim):
    first, second = sim.begin(clock=CLOCK)
    sim.kill(down_for=60)
    sim.reopen(second)
    sim.wait(8)
    assert sim.reopen(first).time_left() == [600_000, 600_000]


def on_another_server(sim, **terms):
    """A duel whose first player has their only socket on the server `there`."""
    first, second = sim.begin(**terms)
    there = sim.reopen(first, server="there")
    first.close()
    return there, second


def stay_in_touch(sim, tab, seconds):
    for _ in range(seconds):
        sim.wait(1)
        tab.send(ListViewers("there", [(tab.viewer, tab.seq)]))


def test_a_player_whose_server_goes_silent_is_not_charged_for_it(sim):
    there, second = on_another_server(sim, clock=CLOCK)
    stay_in_touch(sim, there, 10)
    sim.wait(7)
    assert second.time_left() == [590_000, 600_000]
    sim.wait(3)
    assert not second.match["seats"]["0"]["online"]
    assert second.time_left()[0] >= 590_000


def test_a_player_whose_server_stops_has_two_seconds_to_find_another(sim):
    there, second = on_another_server(sim, clock=CLOCK)
    stay_in_touch(sim, there, 10)
    there.send(ServerStopping("there"))
    assert second.time_left() == [592_000, 600_000]


def test_real_time_play_holds_while_redis_keeps_a_player_from_it(sim):
    there, second = on_another_server(sim, game="race")
    stay_in_touch(sim, there, 5)
    sim.redis_works = False
    sim.wait(2)
    ticks = second.view["ticks"]
    sim.wait(5)
    assert second.view["ticks"] == ticks


def test_a_viewer_whose_frames_were_lost_gets_a_snapshot(sim):
    there, _ = on_another_server(sim)
    sim.losing_frames = True
    there.play(ADD)
    sim.losing_frames = False
    stay_in_touch(sim, there, 2)
    assert there.view["totals"] == [1, 0]
    sent = len(there.frames)
    stay_in_touch(sim, there, 5)
    assert len(there.frames) == sent


def test_only_a_list_of_viewers_that_is_late_or_differs_wakes_the_host(sim):
    there, _ = on_another_server(sim)
    runner = sim.runners[there.match_id]

    def wakes(*listed):
        runner.submit(ListViewers("there", list(listed)))
        return bool(runner.take_waiting())

    assert not wakes((there.viewer, there.seq))
    assert wakes((there.viewer, there.seq - 1))
    assert wakes()
    sim.wait(3)
    assert wakes((there.viewer, there.seq))


def test_a_viewer_whose_first_snapshot_was_lost_gets_another(sim):
    first, _ = sim.begin()
    sim.losing_frames = True
    spectator = sim.open(first.match_id, server="there")
    sim.losing_frames = False
    stay_in_touch(sim, spectator, 2)
    assert spectator.view["totals"] == [0, 0]


def test_a_viewer_whose_departure_was_lost_is_dropped(sim):
    there, second = on_another_server(sim)
    there.send(ListViewers("there", []))
    assert not second.match["seats"]["0"]["online"]


def test_a_view_that_raises_for_a_newcomer_does_not_end_the_match(sim, monkeypatch):
    first, _ = sim.begin()
    view = Nim.view
    monkeypatch.setattr(Nim, "view", lambda *args: 1 / 0 if args[2] == "full" else view(*args))
    sim.open(first.match_id)
    first.play(ADD)
    assert (first.result, Fault.objects.count()) == (None, 1)
