"""Writes the progress of a batch of matches in one transaction."""

import logging
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from django.db import Error, connection, transaction

from games.engine import Outcome
from games.models import Checkpoint
from games.storage.results import store_result
from games.storage.threads import drop_connection

logger = logging.getLogger(__name__)

# Raw SQL, because the ORM would spend more on building these than the rest of a move costs.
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


class LogRow(NamedTuple):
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
    needs_host: bool
    due_at: datetime | None
    rows: list[LogRow]
    checkpoints: list[Checkpoint]


def commit(batch: list[Write]) -> list[Exception | None]:
    """Returns each write's failure, if any.

    If the batch fails, its writes are tried one by one, so that one match cannot block the others.
    """
    begun = committing = False
    try:
        with transaction.atomic():
            begun = True
            _execute(batch)
            committing = True
    except LeaseLost as lost:
        if len(batch) == 1:
            return [lost]
    except Exception as error:
        cause = str(error).partition("\n")[0]  # PostgreSQL goes on to quote the row: a secret.
        logger.error("A write for %d matches failed: %s", len(batch), cause)
        if isinstance(error, Error):
            drop_connection(error)
        if len(batch) == 1 or committing or not begun:
            return [WriteFailed(certain=not committing) for _ in batch]
    else:
        return [None] * len(batch)
    return [commit([write])[0] for write in batch]


def _execute(batch: list[Write]) -> None:
    adapt = connection.ops.adapt_datetimefield_value
    now = adapt(datetime.now(UTC))
    progress = [
        (
            *(w.entries, w.moves, w.ticks, w.to_act, adapt(w.due_at), w.needs_host),
            *(w.match_id, w.epoch, w.entries - len(w.rows), w.ticks),
        )
        for w in batch
    ]
    with connection.cursor() as cursor:
        cursor.executemany(ADVANCE, progress)
        if cursor.rowcount != len(batch):
            raise LeaseLost
        if rows := [(write.match_id, *row, now) for write in batch for row in write.rows]:
            cursor.executemany(APPEND, rows)
    for write in batch:
        if write.checkpoints:
            Checkpoint.objects.bulk_create(write.checkpoints)
        if write.outcome:
            store_result(write.match_id, write.outcome)
