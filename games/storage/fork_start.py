"""The log that a fork begins with: its source's up to a step, any variation, and `play_on`."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

import orjson
from django.db import connection

from games.engine import Entry, Json, Refused, Text
from games.engine.common import RESERVED_TYPES, PlayOn, parse
from games.engine.table import Table
from games.models import Match, Move
from games.policy.terms import Start
from games.storage.checkpoints import checkpoints_until
from games.storage.giving_way import give_way, giving_way
from games.storage.restore import last_step, table_at, walk

# Rows are copied inside the database, so that a long log holds its write lock only briefly.
COPY_LOG = (
    "INSERT INTO games_move (match_id, number, seat, action, action_id, tick, clocks, played_at)"
    " SELECT %s, number, seat, action, '', tick, '', %s FROM games_move"
    " WHERE match_id = %s AND number <= %s"
)
COPY_CHECKPOINTS = (
    'INSERT INTO games_checkpoint (match_id, number, tick, "table", events)'
    ' SELECT %s, number, tick, "table", events FROM games_checkpoint'
    " WHERE match_id = %s AND number <= %s AND tick <= %s"
)


class Opening(NamedTuple):
    """A fork's first table, and the log that leads to it."""

    table: Table
    source: Match | None
    copied: int
    """How many entries come from the source's log."""
    added: list[Entry]

    @property
    def start(self) -> Start:
        table, entries = self.table, self.copied + len(self.added)
        return Start(entries, table.ticks, table.moves, list(table.to_act()), table.preparing)


@giving_way()
def opening_at(source: Match, step: int, variation: Sequence[Entry] = ()) -> Opening:
    """Raises `Refused` for a step or a variation from which nobody can play."""
    if step > last_step(source):
        raise Refused("bad_step", Text("The steps are 0 to %(last)s.", last=last_step(source)))
    played = _without_last_ruling(source)
    checkpoint = checkpoints_until(source, step).filter(number__lte=played.entries).last()
    table = table_at(source, checkpoint)
    for _ in walk(played, table, checkpoint, step):
        pass
    if table.game.realtime:
        if variation:
            raise Refused("bad_request", Text("Only a turn-based match takes further moves."))
        copied = source.log.filter(number__lte=played.entries, tick__lte=step).count()
    else:
        copied = min(step, played.entries)
    for number, entry in enumerate(variation, 1):
        give_way()
        try:
            parse(table.game.actions, entry.action)  # The table would also take offers.
            table.replay(entry)
        except Refused as why:
            located = Text("Move %(move)s: %(why)s", move=number, why=why.message)
            raise Refused(why.code, located) from None
    if table.outcome:
        raise Refused("decided", Text("The game is decided here. Go back a step to play on."))
    return Opening(table, source, copied, [*variation, _play_on(table, None)])


def opening_from(table: Table, position: Json) -> Opening:
    """Arranges a new table. Raises `Refused` for a position that cannot arise."""
    return Opening(table, None, 0, [_play_on(table, position)])


def _without_last_ruling(match: Match) -> Match:
    """A resignation, a loss on time or an agreed draw leaves a position that can be played on."""
    played, last = copy(match), match.log.last()
    if last and last.entry.action.get("type") in (*RESERVED_TYPES, "forfeit", "end"):
        played.entries = last.number - 1
    return played


def _play_on(table: Table, position: Json | None) -> Entry:
    entry = Entry(None, PlayOn(position=position).model_dump(exclude_none=True), table.ticks)
    table.replay(entry)
    return entry


def store_opening(opening: Opening, match: Match) -> None:
    """Save a new match, with the log that it begins with."""
    _save(match, opening.start)
    if opening.source:
        _copy_rows(opening.source, match, opening.copied)
    Move.objects.bulk_create(
        Move(
            match=match,
            number=number,
            seat=seat,
            action=orjson.dumps(action).decode(),
            tick=tick,
            played_at=match.created_at,
        )
        for number, (seat, action, tick) in enumerate(opening.added, opening.copied + 1)
    )


def copy_start(fork: Match, match: Match) -> None:
    """Save a new match that begins where `fork` began."""
    match.seed, match.rules_version = fork.seed, fork.rules_version
    _save(match, Start(**fork.start))
    _copy_rows(fork, match, match.entries)


def _save(match: Match, start: Start) -> None:
    match.start = start._asdict()
    match.entries, match.ticks, match.moves = start.entries, start.ticks, start.moves
    match.save(force_insert=True)


def _copy_rows(source: Match, match: Match, entries: int) -> None:
    """The senders' ids and the clocks are left out: they belong to the former players."""
    now = connection.ops.adapt_datetimefield_value(match.created_at)
    with connection.cursor() as cursor:
        cursor.execute(COPY_LOG, [match.id, now, source.id, entries])
        cursor.execute(COPY_CHECKPOINTS, [match.id, source.id, entries, match.ticks])
