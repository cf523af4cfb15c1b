"""Commits on the event loop, where SQLite is free, and on a thread, where it is not."""

import sqlite3
from contextlib import closing

from tests.support.matches import ADD, QUICK, Duel
from tests.support.server import RAISED_LIMITS


def test_a_move_waits_for_another_writer_s_lock_and_the_server_goes_on_answering(make_server):
    server = make_server(**QUICK)
    duel = Duel(server)
    for socket in duel.sockets * 2:
        socket.play(ADD)
    with closing(sqlite3.connect(server.data_dir / "siegehall.sqlite3", timeout=20)) as db:
        db.execute("BEGIN IMMEDIATE")
        duel.first.send({"type": "act", "id": "held", "action": ADD})
        for _ in range(20):
            duel.first.send({"type": "ping"})
            assert duel.first.next("pong", "ok", "refused")["type"] == "pong"
        db.rollback()
    assert duel.first.next("ok", "refused")["type"] == "ok"


def test_sqlite_s_write_ahead_log_stays_small_under_steady_play(make_server):
    server = make_server(**QUICK, **RAISED_LIMITS)
    duel = Duel(server, options={"goal": 10_000})
    for socket in duel.sockets * 1000:
        socket.play(ADD)
    # Each move writes three pages of 4 KB or more, so a log that never restarted would pass 24 MB.
    assert (server.data_dir / "siegehall.sqlite3-wal").stat().st_size < 16_000_000
