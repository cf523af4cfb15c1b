import sqlite3
from contextlib import closing

import psutil
import pytest
from django.db import OperationalError, connection

from games.storage import batch_writer
from tests.support import wait_until
from tests.support.matches import ADD, QUICK, Duel


def test_the_health_check_passes_and_sets_no_cookie(server):
    response = server.client().http.get("/healthz")
    assert response.json() == {"status": "ok"}
    assert not response.cookies


def test_the_health_check_fails_without_the_database(client, db, monkeypatch):
    def refuse():
        raise OperationalError

    with monkeypatch.context() as patch:
        patch.setattr(connection, "cursor", refuse)
        assert client.get("/healthz").status_code == 503


@pytest.fixture(scope="module")
def own_server(lasting_server):
    yield from lasting_server(**QUICK)


def health(server):
    answer = server.client().http.get("/healthz")
    return answer.status_code, answer.json()["status"]


def test_a_full_disk_fails_the_health_check_and_pages_until_there_is_room(own_server):
    duel, process = Duel(own_server), psutil.Process(own_server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    try:
        wait_until(lambda: health(own_server)[0] == 503)
        assert duel.first.act(ADD)["type"] == "refused"
        page = own_server.client().http.get("/")
        assert (page.status_code, page.headers["Refresh"]) == (503, "5")
        assert "try again by itself" in page.text
        call = own_server.client().http.post("/api/v1/guests", json={})
        assert (call.json()["code"], call.headers["Retry-After"]) == ("unavailable", "5")
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
    wait_until(lambda: health(own_server) == (200, "ok"))
    wait_until(lambda: duel.first.act(ADD)["type"] == "ok")


def test_a_locked_database_fails_the_health_check_until_it_is_free(own_server):
    with closing(sqlite3.connect(own_server.data_dir / "siegehall.sqlite3", timeout=10)) as other:
        other.execute("BEGIN IMMEDIATE")
        wait_until(lambda: health(own_server) == (503, "cannot store moves"))
    wait_until(lambda: health(own_server) == (200, "ok"))


def test_a_writer_that_is_stuck_behind_a_lock_counts_as_not_working(sim, monkeypatch):
    monkeypatch.setattr(batch_writer, "monotonic", lambda: sim.ms / 1000)
    sim.kill()  # For a writer that has only known this clock.
    assert sim._writer.works
    sim.wait(batch_writer.STUCK_SECONDS)
    assert not sim._writer.works


def test_only_the_committer_copies_sqlite_s_log_into_the_database(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)


def test_sqlite_s_log_is_copied_into_the_database_while_nobody_moves(own_server):
    file = own_server.data_dir / "siegehall.sqlite3"
    before = file.stat().st_size
    with closing(sqlite3.connect(file, timeout=10)) as other:
        other.execute("PRAGMA wal_autocheckpoint = 0")
        other.execute("CREATE TABLE ballast AS SELECT zeroblob(5000000)")
    wait_until(lambda: file.stat().st_size > before + 4_000_000)
