"""Refuses a record that is longer than a match on this site may be."""

import re

from django.conf import settings

from games.engine import Record, RecordError, Text
from games.engine.records import FORMAT
from games.engine.table import Table
from games.site_games import site_games

SPARE_SECONDS = 1
"""A real-time match is stopped just after its limit."""
_GAME = re.compile(rb'"game"\s*:\s*"(\w+)"')


def check_unread(data: bytes) -> None:
    """Counts the entries without parsing the file, which can take seconds and a gigabyte.

    In another program's format, each line is taken for an entry.
    """
    if FORMAT.encode() not in data:
        _check_entries(data.count(b"\n"), realtime=True)
        return
    named = _GAME.search(data)
    turn_based = {game.name.encode() for game in site_games() if not game.realtime}
    entries = min(data.count(b'"action"'), data.count(b'"seat"'))
    _check_entries(entries, realtime=not (named and named[1] in turn_based))


def check_unplayed(record: Record, table: Table) -> None:
    game, most = table.game, settings.LIMITS.match_seconds
    _check_entries(len(record.entries), game.realtime)
    if game.realtime:
        ticks = max(record.ticks, *(entry.tick for entry in record.entries), 0)
        if ticks * game.tick_seconds(table.options) > most + SPARE_SECONDS:
            why = Text("A match may last %(most)s seconds, and this one is longer.", most=most)
            raise RecordError("too_large", why)


def check_moves(table: Table) -> None:
    if not table.game.realtime and table.moves > settings.LIMITS.match_moves:
        raise _too_many_moves()


def _check_entries(entries: int, realtime: bool) -> None:
    """The room for setting up also covers offers, rulings and moves that were taken back."""
    limits = settings.LIMITS
    if entries > (limits.match_orders if realtime else limits.match_moves) + limits.setup_actions:
        raise _too_many_moves()


def _too_many_moves() -> RecordError:
    why = Text(
        "This record is too long. A match may have %(moves)s moves, or %(orders)s in real time.",
        moves=settings.LIMITS.match_moves,
        orders=settings.LIMITS.match_orders,
    )
    return RecordError("too_large", why)
