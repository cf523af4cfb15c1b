"""A match's progress as rows, and the two ways to commit them."""

import logging
import sqlite3
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple

from django.db import Error, connection, transaction
from django.utils import timezone

from games.engine import Outcome
from games.engine.common import ABORTED
from games.models import Checkpoint, Match, Seat, Status
from games.storage.threads import reconnect

logger = logging.getLogger(__name__)

FAULT = "fault"

# The ORM would spend more on building these two statements than the rest of a move costs.
ADVANCE = (
    "UPDATE games_match SET entries = %s, moves = %s, ticks = %s, to_act = %s, due_at = %s,"
    " needs_host = %s OR verdict <> ''"
    " WHERE id = %s AND epoch = %s AND status = 'playing' AND entries = %s AND ticks <= %s"
)
APPEND = (
    "INSERT INTO games_move (match_id, number, seat, action, action_id, tick, clocks, played_at)"
    " VALUES (%s, %s, %s, %s, %s, %s, %s, %s)"
)


class LeaseLost(Exception):
    """Another host has the match now, or this one has not seen all that is stored."""


class WriteFailed(Exception):
    """Unless `certain`, the connection broke during the commit, which may have gone through."""

    def __init__(self, certain: bool) -> None:
        self.certain = certain


class Line(NamedTuple):
    """A log entry as it is stored."""

    number: int
    seat: int | None
    action: str
    action_id: str
    tick: int
    clocks: str


@dataclass(slots=True)
class Write:
    """One match's progress: stored whole, or not at all."""

    match_id: str
    epoch: int
    entries: int
    moves: int
    ticks: int
    to_act: int
    outcome: Outcome | None
    lines: list[Line]
    needs_host: bool = True
    due_at: datetime | None = None
    checkpoints: list[Checkpoint] = field(default_factory=list)


def status_after(outcome: Outcome) -> Status:
    return Status.ABORTED if outcome.reason in (ABORTED, FAULT) else Status.FINISHED


def commit(batch: list[Write]) -> list[Exception | None]:
    """Commit together. If that fails, commit one by one, so that one match's trouble is its own."""
    begun = committing = False
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            begun = True
            _execute(cursor, ADVANCE, APPEND, connection.ops.adapt_datetimefield_value, batch)
            for write in batch:
                Checkpoint.objects.bulk_create(write.checkpoints)
                if write.outcome:
                    store_result(write.match_id, write.outcome)
            committing = True
    except LeaseLost as lost:
        if len(batch) == 1:
            return [lost]
    except Exception as error:
        cause = str(error).partition("\n")[0]  # PostgreSQL goes on to quote the row: a secret.
        logger.error("A write for %d matches failed: %s", len(batch), cause)
        if isinstance(error, Error):
            reconnect(error)
        if len(batch) == 1 or committing or not begun:
            return [WriteFailed(certain=not committing) for _ in batch]
    else:
        return [None] * len(batch)
    return [commit([write])[0] for write in batch]


class Shortcut:
    """Commits to SQLite on the caller's thread, which costs less than handing the work to another.

    It never waits: not for a lock, and not for the disk, since it leaves the syncing of the
    write-ahead log to `commit`.
    """

    RUN = 250
    """Two batches in each run are left to `commit`: one syncs the log, and one rewinds it."""
    STATEMENTS = (ADVANCE.replace("%s", "?"), APPEND.replace("%s", "?"))

    def __init__(self, path: str) -> None:
        self._batches = 0
        self._db = sqlite3.connect(path, timeout=0, isolation_level="IMMEDIATE")
        self._db.executescript("PRAGMA synchronous=NORMAL; PRAGMA wal_autocheckpoint=0")

    def commit(self, batch: list[Write]) -> bool:
        """False if nothing was stored, and the batch must go the long way."""
        self._batches += 1
        if self._batches % self.RUN < 2 or any(each.outcome or each.checkpoints for each in batch):
            return False
        try:
            with self._db:
                _execute(self._db.cursor(), *self.STATEMENTS, _sqlite_time, batch)
        except (sqlite3.Error, LeaseLost):
            return False
        return True


def _sqlite_time(time: datetime | None) -> str | None:
    """A time in UTC, as Django keeps it in SQLite."""
    return None if time is None else time.isoformat(" ").removesuffix("+00:00")


def _execute(cursor: Any, advance: str, append: str, adapt: Any, batch: list[Write]) -> None:
    progress = [
        (
            *(w.entries, w.moves, w.ticks, w.to_act, adapt(w.due_at), w.needs_host),
            *(w.match_id, w.epoch, w.entries - len(w.lines), w.ticks),
        )
        for w in batch
    ]
    cursor.executemany(advance, progress)
    if cursor.rowcount != len(batch):
        raise LeaseLost
    now = adapt(datetime.now(UTC))
    if rows := [(write.match_id, *line, now) for write in batch for line in write.lines]:
        cursor.executemany(append, rows)


def store_result(match_id: str, outcome: Outcome) -> None:
    status = status_after(outcome)
    Match.objects.filter(id=match_id).update(
        status=status,
        winners=list(outcome.winners),
        reason=outcome.reason,
        ended_at=timezone.now(),
        to_act=0,
        due_at=None,
        needs_host=False,
    )
    if status == Status.FINISHED:
        seats = Seat.objects.filter(match_id=match_id)
        drawn = not outcome.winners and seats.count() > 1  # Whoever plays alone wins or loses.
        seats.update(result=Seat.Result.DRAW if drawn else Seat.Result.LOSS)
        seats.filter(number__in=outcome.winners).update(result=Seat.Result.WIN)
