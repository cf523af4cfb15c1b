"""The chart of a finished match: worked out once, in a thinking process, one match at a time."""

import threading

from asgiref.sync import async_to_sync
from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from django.db import connection

from games.analysis.course import Point, too_long, trace, turning_points
from games.cluster import node
from games.engine import Json, Record, Refused
from games.models import Match

WAIT_SECONDS = 15

_traced = LocMemCache("charts", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 200}})
_tracing = threading.Lock()
"""Held while a chart is made, so that charts take one thinking process at most from the bots."""


def chart(match: Match) -> Json:
    """It rests on every secret, so it waits for the end."""
    if not match.over:
        raise Refused("not_over", "The analysis is there once the match is over.")
    if match.rules.realtime:
        raise Refused("no_analysis", "Only turn-based matches are analysed.")
    if match.entries > settings.LIMITS.match_moves + settings.LIMITS.setup_actions:
        raise too_long()
    points = _traced.get(match.id) or _trace_in_turn(match)
    if isinstance(points, Refused):
        raise points
    return {
        "points": [point._asdict() for point in points],
        "turning_points": [point.step for point in turning_points(points)],
    }


def _trace_in_turn(match: Match) -> list[Point] | Refused:
    """A refusal is kept too, since it may have cost as much as a chart."""
    entries = [move.entry for move in match.log.all()]
    record = Record(match.game, match.options, entries, int(match.seed, 16))
    connection.close()  # Others may use it during the wait.
    if not _tracing.acquire(timeout=WAIT_SECONDS):
        raise Refused("unavailable", "Other matches are being analysed. Try again shortly.")
    try:
        found: list[Point] | Refused = _traced.get(match.id) or _trace_apart(record)
        _traced.set(match.id, found)
    finally:
        _tracing.release()
    return found


def _trace_apart(record: Record) -> list[Point] | Refused:
    try:
        return async_to_sync(node.hub().thinkers.run)(trace, record)
    except Refused as why:
        return why
