"""Rebuilds a match from what is stored."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import orjson
from django.db.models import QuerySet

from games.engine import Event
from games.engine.table import Table
from games.models import Checkpoint, Match


def read_match(match_id: str) -> Match:
    """A match with all that `roles` asks of it already fetched."""
    return Match.objects.select_related("rematch").prefetch_related("seats").get(id=match_id)


class Past(NamedTuple):
    """A lasting event, and the step at which it happened."""

    step: int
    event: Event


def lasting(events: Iterable[Event], step: int) -> list[Past]:
    return [Past(step, event) for event in events if not event.fleeting]


def make_checkpoint(match: Match, table: Table, number: int, history: list[Past]) -> Checkpoint:
    told = [(step, data, None if to is None else list(to)) for step, (data, to, _) in history]
    return Checkpoint(
        match_id=match.id,
        number=number,
        tick=table.ticks,
        table=zlib.compress(orjson.dumps(table.dump()), 1),
        events=orjson.dumps(told).decode(),
    )


def table_at(match: Match, checkpoint: Checkpoint | None) -> Table:
    saved = orjson.loads(zlib.decompress(checkpoint.table)) if checkpoint else None
    return Table(match.rules, match.game_options(), int(match.seed, 16), saved)


def last_step(match: Match) -> int:
    return match.ticks if match.rules.realtime else match.entries


def walk(
    match: Match, table: Table, checkpoint: Checkpoint | None, until: int
) -> Iterator[tuple[int, list[Event]]]:
    """Advance `table` from a checkpoint to step `until`, yielding each step and its events.

    The log is read only as far as `match` knows it, since its host may have written more.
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


def checkpoints_until(match: Match, step: int) -> QuerySet[Checkpoint]:
    if match.rules.realtime:
        return match.checkpoints.filter(tick__lte=step)
    return match.checkpoints.filter(number__lte=step)


@dataclass
class Restored:
    table: Table
    history: list[Past]
    checkpointed: int
    """How much of the history the checkpoints hold."""
    checkpoint_step: int


def restore(match: Match) -> Restored:
    checkpoints = checkpoints_until(match, last_step(match))
    latest = checkpoints.last()
    history = [
        Past(step, Event(data, to))
        for told in (checkpoints.values_list("events", flat=True) if latest else ())
        for step, data, to in orjson.loads(told)
    ]
    checkpointed = len(history)
    table = table_at(match, latest)
    for step, events in walk(match, table, latest, last_step(match)):
        history += lasting(events, step)
    return Restored(table, history, checkpointed, (latest.tick or latest.number) if latest else 0)
