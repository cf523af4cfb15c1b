"""Nobody wins time or a draw by abusing the server, and nobody loses by its faults."""

import sqlite3
import time
from contextlib import closing

from tests.support import run_siegehall, wait_until
from tests.support.matches import ADD, QUICK, Duel


def spent(socket):
    """What the running clock has used of this turn, in ms."""
    facts = socket.sync()["match"]
    return facts["now"] - facts["clock"]["since"]


def test_making_the_rules_raise_wins_no_time(site):
    duel = Duel(site, clock={"base": 600})
    duel.first.play(ADD)
    since = duel.second.sync()["match"]["clock"]["since"]
    wait_until(lambda: spent(duel.second) > 300)
    assert duel.second.act({"type": "explode"})["code"] == "fault"
    assert duel.second.next("snapshot")["match"]["clock"]["since"] == since


def test_one_seat_cannot_end_a_match_by_using_up_its_orders(make_server):
    duel = Duel(make_server(**QUICK, SIEGEHALL_LIMIT_MATCH_ORDERS=10), "race").running()
    codes = [duel.first.act(ADD).get("code") for _ in range(12)]
    assert codes == [None] * 5 + ["too_many_orders"] * 7
    duel.second.play(ADD)


def test_more_sockets_give_a_seat_no_more_orders(make_server):
    duel = Duel(make_server(**QUICK, SIEGEHALL_LIMIT_MESSAGES_PER_SECOND=1), "race")
    duel.second.until(lambda s: s.view["ticks"])
    tabs = [duel.clients[0].connect(duel.id) for _ in range(10)]
    assert "rate_limited" in [tab.act(ADD).get("code") for tab in tabs * 4]


def test_a_rebuild_waits_for_the_write_that_is_under_way(make_server):
    """Had it read the log first, the late rows would block the match's next ones for good."""
    server = make_server(**QUICK)
    duel = Duel(server, "race").running()
    with closing(sqlite3.connect(server.data_dir / "siegehall.sqlite3", timeout=20)) as db:
        stored = "SELECT ticks FROM games_match"
        before = db.execute(stored).fetchone()
        while db.execute(stored).fetchone() == before:
            time.sleep(0.002)
        db.execute("BEGIN IMMEDIATE")
        duel.first.play({"type": "add", "count": 1000})
        ordered = duel.first.view["ticks"]
        duel.first.until(lambda s: s.view["ticks"] >= ordered + 8)
        duel.first.send({"type": "act", "id": "x", "action": {"type": "explode"}})
        time.sleep(0.3)
        db.rollback()
    duel.first.next("snapshot")
    duel.first.until(lambda s: "starts_at" not in s.match)
    duel.first.next("update")
    duel.first.play({"type": "resign"})


def test_a_player_whose_process_freezes_is_not_charged_for_it(make_server, redis_url):
    host = make_server(**QUICK, REDIS_URL=redis_url)
    other = make_server(**QUICK, REDIS_URL=redis_url, data_dir=host.data_dir)
    duel = Duel(host, other=other, clock={"base": 600})
    duel.first.play(ADD)
    duel.second.until(lambda s: s.view["totals"] == [1, 0])
    other.freeze()
    frozen = duel.first.sync()["match"]["now"]
    time.sleep(4)
    again = host.client(duel.clients[1].token).connect(duel.id)
    assert again.match["clock"]["since"] >= frozen + 2000


def test_a_misspelt_limit_stops_the_server():
    done = run_siegehall("check", SIEGEHALL_LIMIT_OPEN_MATCH=5)
    assert "SIEGEHALL_LIMIT_OPEN_MATCH is not the name of a limit" in done.stderr
