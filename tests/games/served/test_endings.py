"""Offers, clocks, absences and faults: the ways in which a match ends."""

import sqlite3
from contextlib import closing

from tests.support.matches import ADD, RED_ARMY, Duel
from tests.support.processes import wait_until


def result(socket):
    return socket.until(lambda s: s.match.get("result"))


def offer(what):
    return {"type": "offer", "what": what}


def test_resigning_loses(site):
    duel = Duel(site)
    duel.second.play({"type": "resign"})
    assert result(duel.first) == {"winners": [0], "reason": "resigned"}
    assert duel.first.act(ADD)["code"] == "match_over"


def test_a_match_can_be_aborted_only_before_the_first_move(site):
    early, late = Duel(site), Duel(site)
    early.second.play({"type": "abort"})
    assert early.second.match["status"] == "aborted"
    late.first.play(ADD)
    assert late.second.act({"type": "abort"})["code"] == "too_late"


def test_a_draw_needs_both_sides(site):
    duel = Duel(site)
    duel.first.play(offer("draw"))
    assert duel.first.match["status"] == "playing"
    duel.second.play(offer("draw"))
    assert result(duel.first) == {"winners": [], "reason": "agreed"}


def test_a_bot_plays_declines_a_draw_and_grants_a_takeback(site):
    person = site.guest()
    socket = person.connect(person.create("nim", bot="easy"))
    socket.play(ADD)
    socket.until(lambda s: s.view["totals"] == [1, 1])
    socket.play(offer("draw"))
    socket.until(lambda s: s.events[-1]["type"] == "declined")
    socket.play(offer("takeback"))
    socket.until(lambda s: s.view["totals"] == [0, 0])


def test_a_clock_runs_out_with_nobody_connected(site):
    first = site.guest()
    match_id = first.create("nim", clock={"base": 1})
    site.guest().join(match_id)
    ended = wait_until(lambda: first.get(f"matches/{match_id}")["result"])
    assert ended == {"winners": [1], "reason": "timeout"}


def test_a_move_earns_the_increment_and_starts_the_other_clock(site):
    duel = Duel(site, clock={"base": 600, "increment": 300})
    duel.first.play(ADD)
    clock = duel.first.match["clock"]
    assert clock["running"] == [1]
    assert 600_000 < clock["remaining"][0] <= 900_000
    assert clock["remaining"][1] == 600_000


def test_whoever_is_not_ready_at_the_setup_limit_loses(site):
    duel = Duel(site, "stratego", preset="barrage", clock={"base": 600, "setup": 4})
    duel.first.play({"type": "setup", "pieces": RED_ARMY})
    duel.first.play({"type": "ready"})
    assert result(duel.first) == {"winners": [0], "reason": "timeout"}


def test_the_win_can_be_claimed_once_the_opponent_has_been_gone_long_enough(site):
    duel = Duel(site)
    duel.first.play(ADD)
    assert duel.first.act({"type": "claim"})["code"] == "bad_claim"
    duel.second.close()
    duel.first.until(lambda s: "gone_at" in s.match["seats"]["1"])
    wait_until(lambda: duel.first.act({"type": "claim"})["type"] == "ok")
    assert result(duel.first) == {"winners": [0], "reason": "abandoned"}


def faults(server, match_id):
    with closing(sqlite3.connect(server.data_dir / "siegehall.sqlite3")) as db:
        return db.execute(
            "SELECT summary FROM games_fault WHERE match_id = ?", [match_id]
        ).fetchall()


def test_an_exception_in_the_rules_undoes_that_action_and_is_noted(site):
    duel, other = Duel(site), Duel(site)
    assert duel.first.act({"type": "explode"})["code"] == "fault"
    duel.first.play(ADD)
    other.first.play(ADD)
    assert duel.first.view["totals"] == [1, 0]
    assert "a broken rule" in wait_until(lambda: faults(site, duel.id))[0][0]


def test_a_bot_that_keeps_raising_ends_its_own_match_with_no_winner(site):
    person = site.guest()
    match_id = person.create("nim", bot="hard", seat=1)
    assert result(person.connect(match_id)) == {"winners": [], "reason": "fault"}
    assert "a broken bot" in wait_until(lambda: faults(site, match_id))[0][0]
