"""Checkpoints: saved tables from which a match is restored without replaying its whole log."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

import orjson
from django.db.models import QuerySet

from games.engine import Event, Json
from games.engine.table import Table
from games.models import Checkpoint, Match

CHECKPOINT_ENTRIES = 250
CHECKPOINT_SECONDS = 10


class PastEvent(NamedTuple):
    """An event that is not fleeting, and the step at which it happened."""

    step: int
    event: Event


def lasting(events: Iterable[Event], step: int) -> list[PastEvent]:
    return [PastEvent(step, event) for event in events if not event.fleeting]


def steps_between_checkpoints(table: Table) -> int:
    if table.game.realtime:
        return round(CHECKPOINT_SECONDS / table.game.tick_seconds(table.options))
    return CHECKPOINT_ENTRIES


def make_checkpoint(match: Match, table: Table, number: int, past: list[PastEvent]) -> Checkpoint:
    """`past` holds the events since the checkpoint before."""
    events = [(step, data, None if to is None else list(to)) for step, (data, to, _) in past]
    return Checkpoint(
        match_id=match.id,
        number=number,
        tick=table.ticks,
        table=zlib.compress(orjson.dumps(table.dump()), 1),
        events=orjson.dumps(events).decode(),
    )


def events_in(checkpoints: QuerySet[Checkpoint]) -> list[PastEvent]:
    return [
        PastEvent(step, Event(data, to))
        for events in checkpoints.values_list("events", flat=True)
        for step, data, to in orjson.loads(events)
    ]


def load_table(match: Match, checkpoint: Checkpoint | None, start: Json | None = None) -> Table:
    """With no checkpoint, the table before the first entry, of which `start` may be the dump."""
    saved = orjson.loads(zlib.decompress(checkpoint.table)) if checkpoint else start
    return Table(match.rules, match.game_options(), int(match.seed, 16), saved)


def checkpoints_until(match: Match, step: int) -> QuerySet[Checkpoint]:
    if match.rules.realtime:
        return match.checkpoints.filter(tick__lte=step)
    return match.checkpoints.filter(number__lte=step)
