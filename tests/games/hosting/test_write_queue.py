"""The order in which one process's threads get SQLite's write lock."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import IntegrityError, OperationalError, connections

from games.storage.sqlite import base, write_queue
from games.storage.sqlite.write_queue import WriteQueue, make_thread_urgent
from tests.support.processes import PATIENCE, wait_until


def test_writers_go_in_the_order_they_came_and_urgent_ones_first():
    queue, order = WriteQueue(), []

    def write(name):
        if name.startswith("move"):
            make_thread_urgent()
        assert queue.enter(PATIENCE)
        order.append(name)
        queue.leave(wrote=True)

    assert queue.enter(0)
    with ThreadPoolExecutor(5) as threads:
        for count, name in enumerate(("a", "b", "move 1", "c", "move 2"), 1):
            threads.submit(write, name)
            wait_until(lambda count=count: len(queue) == count)
        assert not queue.enter(0)
        queue.leave(wrote=True)
    assert order == ["move 1", "move 2", "a", "b", "c"]
    assert queue.enter(0)


def test_a_writer_waits_for_as_long_as_others_succeed_and_then_gives_up(monkeypatch):
    queue, ages = WriteQueue(), [0, 0, 0, 1]
    monkeypatch.setattr(write_queue, "monotonic", lambda: queue._last_write_at + ages.pop(0))
    assert queue.enter(0)
    assert not queue.enter(patience=0.001)
    assert (ages, len(queue)) == ([], 0)


@pytest.fixture
def database(db, tmp_path):
    """A connection to a file with one table, and whether another writer could have its turn now."""
    name = str(tmp_path / "queued.sqlite3")
    given = connections.settings["default"]
    own = {**given, "NAME": name, "OPTIONS": {**given["OPTIONS"], "timeout": 0.01}}
    with closing(base.DatabaseWrapper(own)) as made:
        made.cursor().execute("CREATE TABLE t (n UNIQUE)")
        made.cursor().execute("INSERT INTO t VALUES (1)")
        yield made, lambda: not base._queues[name]._taken


@pytest.mark.parametrize("ending", ["commit", "rollback", "close"])
def test_a_transaction_keeps_its_turn_until_it_ends(database, ending):
    connection, is_free = database
    connection.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)
    assert not is_free()
    with pytest.raises(IntegrityError):
        connection.cursor().execute("INSERT INTO t VALUES (1)")
    assert not is_free()
    getattr(connection, ending)()
    assert is_free()


def test_a_write_that_fails_gives_up_its_turn(database):
    connection, is_free = database
    with pytest.raises(IntegrityError):
        connection.cursor().execute("INSERT INTO t VALUES (1)")
    assert is_free()
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other_process:
        other_process.execute("BEGIN IMMEDIATE")
        with pytest.raises(OperationalError, match="locked"):
            connection.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)
    assert is_free()


def test_a_write_waits_for_its_turn_and_a_read_does_not(database):
    connection, _ = database
    assert base._queues[connection.settings_dict["NAME"]].enter(0)
    assert connection.cursor().execute("SELECT n FROM t").fetchall() == [(1,)]
    with pytest.raises(OperationalError, match="locked"):
        connection.cursor().execute("UPDATE t SET n = 2")
