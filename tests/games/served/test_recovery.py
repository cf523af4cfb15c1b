"""Nothing that was acknowledged is lost."""

import sqlite3
from contextlib import closing

from tests.support.matches import ADD, QUICK, Duel, barrage, move
from tests.support.processes import wait_until


def test_play_goes_on_after_a_kill_with_every_move_and_no_time_charged(make_server):
    server = make_server(**QUICK)
    duel = barrage(server, clock={"base": 600})
    duel.first.play(move("E4-E5"))
    duel.second.play(move("E7-E6"), id="last")
    view, remaining = duel.second.view, duel.second.match["clock"]["remaining"]
    undone = Duel(server)
    undone.first.play(ADD)
    for socket in undone.sockets:
        socket.play({"type": "offer", "what": "takeback"})
    server.kill()
    server.start()
    duel.connect()
    assert duel.second.view == view
    assert duel.second.match["clock"]["remaining"] == remaining
    duel.second.play(move("E7-E6"), id="last")
    duel.first.play(move("E5-E6"))
    assert duel.first.view["moves"] == 3
    assert duel.first.events[-1]["fight"]["result"] == "both"
    assert undone.connect().first.view["totals"] == [0, 0]


def test_a_real_time_match_resumes_behind_a_countdown_having_lost_a_second_at_most(make_server):
    server = make_server(**{**QUICK, "SIEGEHALL_LIMIT_COUNTDOWN_SECONDS": 2})
    duel = Duel(server, "race")
    duel.first.until(lambda s: s.view["ticks"] >= 5)
    duel.first.play({"type": "add", "count": 1000})
    ordered = duel.first.view["ticks"]
    seen = duel.first.until(lambda s: s.view["ticks"] >= ordered + 25 and s.view["ticks"])
    server.kill()
    server.start()
    again = duel.clients[0].connect(duel.id)
    assert again.view["ticks"] >= seen - 20
    assert again.view["totals"][0] >= 1000
    assert "starts_at" in again.match


def test_a_failed_write_refuses_the_move_and_leaves_the_board_unchanged(site):
    duel, other = Duel(site), Duel(site)
    duel.first.play(ADD)
    with closing(sqlite3.connect(site.data_dir / "siegehall.sqlite3", timeout=20)) as db:
        db.execute(
            f"CREATE TRIGGER full_disk BEFORE INSERT ON games_move WHEN NEW.match_id = '{duel.id}'"
            " BEGIN SELECT RAISE(ABORT, 'disk full'); END"
        )
        assert duel.second.act(ADD, id="again")["code"] == "not_stored"
        other.first.play(ADD)
        assert duel.first.sync()["view"]["totals"] == [1, 0]
        db.execute("DROP TRIGGER full_disk")
    duel.second.play(ADD, id="again")
    assert duel.second.view["totals"] == [1, 1]


def test_a_match_runs_over_redis_with_its_viewers_on_two_processes(make_server, redis_url):
    one = make_server(REDIS_URL=redis_url)
    two = make_server(REDIS_URL=redis_url, data_dir=one.data_dir)
    duel = barrage(one, other=two)
    spectators = [server.client().connect(duel.id) for server in (one, two)]
    duel.first.play(move("E4-E5"))
    assert duel.second.act(move("E7-E5"))["type"] == "refused"
    duel.second.play(move("F7-F6"))
    duel.first.play(move("A4-A7"))
    for viewer in (*spectators, *duel.sockets):
        assert viewer.until(lambda s: s.match.get("result")) == {"winners": [0], "reason": "flag"}
    assert spectators[0].view == spectators[1].view
    assert spectators[1].match["watching"] == 2


def test_an_unloaded_match_in_which_nobody_moves_is_woken_and_aborted(make_server):
    limits = {"SIEGEHALL_LIMIT_UNLOAD_SECONDS": 0, "SIEGEHALL_LIMIT_UNSTARTED_SECONDS": 2}
    server = make_server(**QUICK, **limits)
    creator = server.guest()
    match_id = creator.create("nim")
    server.guest().join(match_id)
    wait_until(lambda: creator.get(f"matches/{match_id}")["status"] == "aborted")


def test_a_bot_s_unmade_reply_is_made_after_a_kill_with_nobody_connected(make_server):
    server = make_server(**{**QUICK, "SIEGEHALL_LIMIT_BOT_DELAY_SECONDS": 600})
    person = server.guest()
    match_id = person.create("nim", bot="easy")
    person.connect(match_id).play(ADD)
    server.kill()
    server.env["SIEGEHALL_LIMIT_BOT_DELAY_SECONDS"] = "0"
    server.start()
    wait_until(lambda: person.get(f"matches/{match_id}")["moves"] == 2, "the bot's reply")


def test_a_player_whose_process_freezes_is_not_charged_for_it(make_server, redis_url):
    host = make_server(**QUICK, REDIS_URL=redis_url)
    other = make_server(**QUICK, REDIS_URL=redis_url, data_dir=host.data_dir)
    duel = Duel(host, other=other, clock={"base": 600})
    duel.first.play(ADD)
    duel.second.until(lambda s: s.view["totals"] == [1, 0])
    other.freeze()
    frozen = duel.first.sync()["match"]["now"]
    duel.first.until(lambda s: s.match["clock"]["since"] >= frozen + 2000)
