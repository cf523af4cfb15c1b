"""A server whose bots' processes are killed, as by a machine that is short of memory."""

import sqlite3
from contextlib import closing

import psutil

from tests.support.matches import QUICK


def kill_workers(server):
    children = psutil.Process(server.process.pid).children()
    workers = [child for child in children if "spawn_main" in " ".join(child.cmdline())]
    assert workers
    for worker in workers:
        worker.kill()


def test_hints_and_bots_go_on_and_the_match_has_no_fault(make_server):
    server = make_server(**QUICK)
    person = server.guest()
    match_id = person.create("cathedral", bot="easy")
    socket = person.connect(match_id)

    def hint():
        return person.post(f"matches/{match_id}/hint")["actions"][0]

    def play_and_await_the_reply(action):
        replied = socket.sync()["step"] + 2
        socket.play(action)
        socket.until(lambda s: s.frames[-1].get("step") == replied or "result" in s.match)

    action = hint()
    kill_workers(server)
    play_and_await_the_reply(action)
    kill_workers(server)
    socket.play(hint())
    assert "result" not in socket.match
    with closing(sqlite3.connect(server.data_dir / "siegehall.sqlite3")) as database:
        assert database.execute("SELECT summary FROM games_fault").fetchall() == []
