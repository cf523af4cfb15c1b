"""Rebuilds a match from its checkpoints and log."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from games.engine import Event
from games.engine.table import Table
from games.models import Checkpoint, Match
from games.storage.checkpoints import PastEvent, checkpoints_until, events_in, lasting, table_at


def read_match(match_id: str) -> Match:
    """A match with its seats and rematch, so that its policy and facts need no further query."""
    return Match.objects.select_related("rematch").prefetch_related("seats").get(id=match_id)


def last_step(match: Match) -> int:
    """A step is a log entry in a turn-based game, and a tick in a real-time one."""
    return match.ticks if match.rules.realtime else match.entries


def walk(
    match: Match, table: Table, checkpoint: Checkpoint | None, until: int
) -> Iterator[tuple[int, list[Event]]]:
    """Advance `table` from a checkpoint to step `until`, yielding each step and its events.

    The log is read only up to `match.entries`, since its host may have written more by now.
    """
    first = checkpoint.number if checkpoint else 0
    log = match.log.filter(number__gt=first, number__lte=match.entries)
    if not table.game.realtime:
        yield first, []
        for move in log.filter(number__lte=until):
            yield move.number, table.replay(move.entry)
        return
    orders = defaultdict(list)
    for move in log.filter(tick__lte=until):
        orders[move.tick].append(move.entry)
    for tick in range(table.ticks, until + 1):
        events = table.run_to(tick)
        for entry in orders[tick]:
            events = events + table.replay(entry)
        yield tick, events


@dataclass
class Restored:
    table: Table
    history: list[PastEvent]
    checkpointed: int
    """How many events of the history the checkpoints hold."""
    checkpoint_step: int


def restore(match: Match) -> Restored:
    checkpoints = checkpoints_until(match, last_step(match))
    latest = checkpoints.last()
    history = events_in(checkpoints) if latest else []
    checkpointed = len(history)
    table = table_at(match, latest)
    for step, events in walk(match, table, latest, last_step(match)):
        history += lasting(events, step)
    return Restored(table, history, checkpointed, (latest.tick or latest.number) if latest else 0)
