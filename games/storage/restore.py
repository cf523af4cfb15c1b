"""Rebuilds a match from its checkpoints and log, and damaged checkpoints from the log."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass
from typing import TypeVar

from django.db import Error

from games.engine import Event, Json
from games.engine.table import Table
from games.models import Checkpoint, Match, Seat
from games.models.prepared import prepared
from games.storage.checkpoints import (
    PastEvent,
    checkpoints_until,
    events_in,
    lasting,
    load_table,
    make_checkpoint,
)
from games.storage.giving_way import give_way
from games.storage.log_reader import read_log

T = TypeVar("T")

logger = logging.getLogger(__name__)
_match = prepared(lambda match_id: Match.objects.filter(id=match_id))
_seats = prepared(lambda match_id: Seat.objects.filter(match=match_id))


def read_match(match_id: str) -> Match:
    """A match with its seats and rematch, so that its policy and facts need no further query."""
    for match in _match(match_id):
        match.keep_seats(_seats(match_id))
        if match.rematch_id:  # A join would double the columns that every match is read with.
            match.rematch = next(iter(_match(match.rematch_id)), None)
        return match
    raise Match.DoesNotExist(match_id)


def last_step(match: Match) -> int:
    """A step is a log entry in a turn-based game, and a tick in a real-time one."""
    return match.ticks if match.rules.realtime else match.entries


def walk(
    match: Match, table: Table, checkpoint: Checkpoint | None, until: int
) -> Iterator[tuple[int, list[Event]]]:
    """Advance `table` from a checkpoint to step `until`, yielding each step and its events."""
    first = checkpoint.number if checkpoint else 0
    log = read_log(match, first, until)
    if not table.game.realtime:
        yield first, []
        for row in log:
            give_way()
            yield row.number, table.replay(row.entry)
        return
    orders = defaultdict(list)
    for row in log:
        orders[row.tick].append(row.entry)
    for tick in range(table.ticks, until + 1):
        events = table.run_to(tick)
        for entry in orders[tick]:
            events = events + table.replay(entry)
        give_way()
        yield tick, events


@dataclass
class Restored:
    table: Table
    history: list[PastEvent]
    checkpointed: int
    """How many events of the history the checkpoints hold."""
    checkpoint_step: int


def table_at(match: Match, checkpoint: Checkpoint | None) -> Table:
    """With no checkpoint, the table before the first entry."""
    if checkpoint is None:
        return load_table(match, None)
    return _from_sound_checkpoints(match, lambda: load_table(match, checkpoint), checkpoint)


def restore(match: Match, start: Json | None = None) -> Restored:
    """`start` is the dump of its first table, if the caller has made that already."""
    return _from_sound_checkpoints(match, lambda: _restore(match, start))


def _restore(match: Match, start: Json | None) -> Restored:
    checkpoints = checkpoints_until(match, last_step(match))
    latest = checkpoints.last()
    history = events_in(checkpoints) if latest else []
    checkpointed = len(history)
    table = load_table(match, latest, start)
    for step, events in walk(match, table, latest, last_step(match)):
        history += lasting(events, step)
    return Restored(table, history, checkpointed, (latest.tick or latest.number) if latest else 0)


def _from_sound_checkpoints(match: Match, read: Callable[[], T], *held: Checkpoint) -> T:
    """Damage can raise any exception. If the log or the rules are to blame, it is raised again."""
    try:
        return read()
    except Error:
        raise
    except Exception as error:
        logger.warning("Match %s has its checkpoints rebuilt from its log: %r", match.id, error)
    _rebuild_checkpoints(match)
    for checkpoint in held:
        checkpoint.refresh_from_db()
    return read()


def _rebuild_checkpoints(match: Match) -> None:
    """Each keeps its place in the log, so a host that is adding more need not be told."""
    table, before, so_far = load_table(match, None), None, copy(match)
    places = checkpoints_until(match, last_step(match)).only("match", "number", "tick")
    for place in places.filter(number__lte=match.entries):
        so_far.entries, so_far.ticks = place.number, place.tick
        steps = walk(so_far, table, before, last_step(so_far))
        past = [each for step, events in steps for each in lasting(events, step)]
        sound = make_checkpoint(match, table, place.number, past)
        Checkpoint.objects.filter(id=place.id).update(table=sound.table, events=sound.events)
        before = place
