import gc
import sqlite3
from contextlib import closing

import pytest
from django.db import connections

from games.storage.commit import Committer, WouldWait


def test_a_commit_that_meets_a_lock_leaves_no_open_cursor_to_the_garbage_collector(
    db, tmp_path, monkeypatch
):
    file = tmp_path / "locked.sqlite3"
    monkeypatch.setitem(
        connections.settings, "default", {**connections.settings["default"], "NAME": file}
    )
    committer = Committer()
    committer._db.ensure_connection()
    with closing(committer._db.connection) as own, closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(WouldWait) as _keeps_its_frames_alive:
            committer.commit([], may_wait=False)
        cursors = [each for each in gc.get_referrers(own) if isinstance(each, sqlite3.Cursor)]
        assert cursors
        for cursor in cursors:
            with pytest.raises(sqlite3.ProgrammingError, match="closed cursor"):
                cursor.fetchall()
