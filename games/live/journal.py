"""Stores the progress of all of this process's matches, many to a commit."""

import asyncio
import logging
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from django.db import Error, connection, transaction
from django.db.backends.utils import CursorWrapper
from django.utils import timezone

from games.engine import Outcome
from games.engine.common import ABORTED
from games.live.database import WRITER
from games.models import Checkpoint, Match, Seat, Status

logger = logging.getLogger(__name__)

FAULT = "fault"

# The ORM would spend more on building these two statements than the rest of a move costs.
ADVANCE = (
    "UPDATE games_match SET entries = %s, moves = %s, ticks = %s, to_act = %s, due_at = %s,"
    " needs_host = %s OR verdict <> '' WHERE id = %s AND epoch = %s AND status = 'playing'"
)
APPEND = (
    "INSERT INTO games_move (match_id, number, seat, action, action_id, tick, clocks, played_at)"
    " VALUES (%s, %s, %s, %s, %s, %s, %s, %s)"
)


class LeaseLost(Exception):
    """Another host has the match now."""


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


class Journal:
    def __init__(self) -> None:
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    def store(self, write: Write) -> asyncio.Future[None]:
        """Resolves once `write` is committed, or raises `LeaseLost` or `WriteFailed`."""
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, stored))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush())
        return stored

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            failures = await WRITER.run(_commit, [write for write, _ in batch])
            for (_, stored), failure in zip(batch, failures, strict=True):
                if stored.cancelled():
                    continue
                if failure:
                    stored.set_exception(failure)
                else:
                    stored.set_result(None)
        self._flusher = None


def _commit(batch: list[Write]) -> list[Exception | None]:
    """Commit together. If that fails, commit one by one, so that one match's trouble is its own."""
    begun = committing = False
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            begun = True
            failures = _execute(cursor, batch)
            committing = True
    except Exception as error:
        logger.error("A write for %d matches failed: %r", len(batch), error)
        if isinstance(error, Error):
            connection.close()
        if len(batch) == 1 or committing or not begun:
            return [WriteFailed(certain=not committing) for _ in batch]
        return [_commit([write])[0] for write in batch]
    return failures


def _execute(cursor: CursorWrapper, batch: list[Write]) -> list[Exception | None]:
    adapt = connection.ops.adapt_datetimefield_value
    now = adapt(timezone.now())
    failures: list[Exception | None] = []
    rows = []
    for write in batch:
        progress = (write.entries, write.moves, write.ticks, write.to_act, adapt(write.due_at))
        cursor.execute(ADVANCE, (*progress, write.needs_host, write.match_id, write.epoch))
        if cursor.rowcount != 1:
            failures.append(LeaseLost())
            continue
        failures.append(None)
        rows += [(write.match_id, *line, now) for line in write.lines]
        if write.checkpoints:
            Checkpoint.objects.bulk_create(write.checkpoints)
        if write.outcome:
            store_result(write.match_id, write.outcome)
    if rows:
        cursor.executemany(APPEND, rows)
    return failures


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
