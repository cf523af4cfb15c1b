"""Writes the progress of a batch of matches in one transaction."""

import json
import logging
from contextlib import closing, suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple

from django.db import DEFAULT_DB_ALIAS, Error, connections
from django.utils.crypto import get_random_string

from games.storage.threads import drop_connection
from games.storage.writes import LeaseLost, LogRow, Probe, Write, WriteFailed, status_after

logger = logging.getLogger(__name__)


class Statements(NamedTuple):
    """Raw SQL, because the ORM would spend more on building it than the rest of a move costs."""

    advance: str = (
        "UPDATE games_match SET entries = %s, moves = %s, ticks = %s, to_act = %s, due_at = %s,"
        " flag_at = %s, needs_host = %s OR verdict <> ''"
        " WHERE id = %s AND epoch = %s AND status = 'playing' AND entries = %s AND ticks <= %s"
    )
    append: str = (
        "INSERT INTO games_move"
        " (match_id, number, seat, action, action_id, tick, clocks, played_at)"
        " VALUES (%s, %s, %s, %s, %s, %s, %s, %s)"
    )
    delete_log: str = "DELETE FROM games_move WHERE match_id = %s"
    checkpoint: str = (
        'INSERT INTO games_checkpoint (match_id, number, tick, "table", events)'
        " VALUES (%s, %s, %s, %s, %s)"
    )
    end_match: str = (
        "UPDATE games_match SET status = %s, winners = %s, reason = %s, ended_at = %s,"
        " due_at = NULL, flag_at = NULL, needs_host = FALSE WHERE id = %s"
    )
    end_seat: str = (
        'UPDATE games_seat SET result = %s, never_moved = %s, "left" = %s, no_show = %s'
        " WHERE match_id = %s AND number = %s"
    )


ADVANCE_AND_APPEND = (
    f"WITH advanced AS ({Statements().advance} RETURNING id) INSERT INTO games_move"
    " (match_id, number, seat, action, action_id, tick, clocks, played_at)"
    " SELECT id, %s, %s, %s, %s, %s, %s, %s FROM advanced"
)
"""For PostgreSQL, where it takes one round trip, and a transaction would take four."""

# How long SQLite waits for its lock, in ms, and after how many pages it syncs its log to disk.
SQLITE_WAITING = "PRAGMA busy_timeout = 10000; PRAGMA wal_autocheckpoint = 1000"
SQLITE_NOT_WAITING = "PRAGMA busy_timeout = 0; PRAGMA wal_autocheckpoint = 0"

Failures = list[Exception | None]


class WouldWait(Exception):
    """Nothing was written, since that would have meant waiting for a lock or the network."""


def _lone_plain_move(batch: list[Write | Probe]) -> Write | None:
    """The batch's only write, if that is one move and nothing else, as on a quiet server."""
    match batch:
        case [Write(rows=[_], checkpoints=[], outcome=None) as write]:
            return write
    return None


class Committer:
    """Has a database connection of its own, which any one thread at a time may use.

    It talks to the driver directly, since Django's cursors and transactions refuse to run on the
    event loop.
    """

    def __init__(self) -> None:
        self._db: Any = connections.create_connection(DEFAULT_DB_ALIAS)
        self._db.inc_thread_sharing()
        self._sqlite = self._db.vendor == "sqlite"
        self._waited_last = True
        placeholder = "?" if self._sqlite else "%s"
        self._sql = Statements(*(sql.replace("%s", placeholder) for sql in Statements()))

    def commit(self, batch: list[Write | Probe], may_wait: bool) -> Failures:
        """Returns each write's failure, if any. Unless it `may_wait`, it can raise `WouldWait`.

        If the batch fails, its writes are tried one by one, so that one match cannot block others.
        """
        if not may_wait and not (self._sqlite and self._db.connection):
            raise WouldWait
        begun = committing = False
        try:
            with self._db.wrap_database_errors, self._cursor(may_wait) as cursor:
                if not self._sqlite and (move := _lone_plain_move(batch)):
                    begun = committing = True
                    self._commit_one_move(cursor, move)
                else:
                    self._begin(cursor, may_wait)
                    begun = True
                    self._execute(cursor, batch)
                    committing = True
                    self._db.connection.commit()
            self._end_turn(wrote=True)
        except Exception as error:
            in_doubt = committing and not self._was_answered()
            self._roll_back()
            self._end_turn(wrote=begun)
            if not may_wait:
                raise WouldWait from error
            if not isinstance(error, LeaseLost):
                self._report(error, len(batch))
            if len(batch) == 1 or in_doubt or not begun:
                lost = isinstance(error, LeaseLost)
                return [error if lost else WriteFailed(certain=not in_doubt) for _ in batch]
            return [self.commit([write], may_wait)[0] for write in batch]
        return [None] * len(batch)

    def _cursor(self, may_wait: bool) -> "closing[Any]":
        """It must be closed, not left to the garbage collector, which can run on any thread.

        Freeing an open SQLite cursor waits for its connection. If that is waiting for a lock which
        the collecting thread holds, the whole process stands still until the wait times out.
        """
        if may_wait:
            self._db.ensure_connection()
        if self._sqlite:
            return closing(self._db.connection.cursor())
        # Django's own cursor would have PostgreSQL parse and plan each statement at every move.
        self._db.connection.prepare_threshold = 0
        return closing(self._db.Database.Cursor(self._db.connection))

    def _begin(self, cursor: Any, may_wait: bool) -> None:
        if not self._sqlite:
            cursor.execute("BEGIN")
            return
        self._db.take_turn(may_wait)
        if may_wait or self._waited_last:
            cursor.executescript(SQLITE_WAITING if may_wait else SQLITE_NOT_WAITING)
        self._waited_last = may_wait
        cursor.execute("BEGIN IMMEDIATE")

    def _end_turn(self, wrote: bool) -> None:
        if self._sqlite:
            self._db.end_turn(wrote)

    def _was_answered(self) -> bool:
        """Whether PostgreSQL answered the last statement. If that failed, it stored nothing."""
        return not self._sqlite and self._db.connection.info.transaction_status.name == "IDLE"

    def _roll_back(self) -> None:
        if self._db.connection:
            with suppress(self._db.Database.Error):
                self._db.connection.rollback()

    def _date(self, date: datetime | None) -> datetime | str | None:
        """A date in UTC, which Django keeps in SQLite as text with no zone."""
        return date.isoformat(" ").removesuffix("+00:00") if date and self._sqlite else date

    def _progress(self, write: Write) -> tuple[object, ...]:
        """The parameters of `Statements.advance`."""
        schedule = write.schedule
        return (
            *(write.entries, write.moves, write.ticks, write.to_act),
            *(self._date(schedule.due_at), self._date(schedule.flag_at), schedule.needs_host),
            *(write.match_id, write.epoch, write.entries - len(write.rows), write.ticks),
        )

    def _commit_one_move(self, cursor: Any, write: Write) -> None:
        values = (*self._progress(write), *write.rows[0], datetime.now(UTC))
        if not cursor.execute(ADVANCE_AND_APPEND, values).rowcount:
            raise LeaseLost

    def _execute(self, cursor: Any, asked: list[Write | Probe]) -> None:
        sql, now = self._sql, self._date(datetime.now(UTC))
        batch = [write for write in asked if isinstance(write, Write)]
        if any(isinstance(each, Probe) for each in asked):
            # The match need not exist, since foreign keys are checked only at the commit.
            no_match = f"-{get_random_string(8)}"
            cursor.execute(sql.append, (no_match, *LogRow(1, None, "{}", "", 0, ""), now))
            cursor.execute(sql.delete_log, (no_match,))
            if not batch:
                return
        cursor.executemany(sql.advance, [self._progress(write) for write in batch])
        if cursor.rowcount != len(batch):
            raise LeaseLost
        if rows := [(write.match_id, *row, now) for write in batch for row in write.rows]:
            cursor.executemany(sql.append, rows)
        for write in batch:
            for each in write.checkpoints:
                saved = (write.match_id, each.number, each.tick, each.table, each.events)
                cursor.execute(sql.checkpoint, saved)
            if outcome := write.outcome:
                result = (status_after(outcome).value, json.dumps(outcome.winners), outcome.reason)
                cursor.execute(sql.end_match, (*result, now, write.match_id))
                seats = [(*ending, write.match_id, n) for n, ending in enumerate(write.endings)]
                cursor.executemany(sql.end_seat, seats)

    def _report(self, error: Exception, matches: int) -> None:
        cause = str(error).partition("\n")[0]  # PostgreSQL goes on to quote the row: a secret.
        logger.error("A write for %d matches failed: %s", matches, cause)
        if isinstance(error, Error):
            drop_connection(self._db, error)
