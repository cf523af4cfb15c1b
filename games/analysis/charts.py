"""The chart of a finished match: worked out once, in another process, one match at a time."""

import threading

from asgiref.sync import async_to_sync
from django.core.cache.backends.locmem import LocMemCache
from django.db import close_old_connections

from games.analysis.advantage import Point, trace, turning_points
from games.analysis.sources import check_chart, record_of
from games.analysis.workers import THINKING_POOL
from games.engine import Json, Record, Refused, Text
from games.models import Match

WAIT_SECONDS = 15

_traced = LocMemCache("charts", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 200}})
_tracing = threading.Lock()
"""Held while a chart is made, so that charts take at most one process from the analysis board."""


def chart(match: Match) -> Json:
    check_chart(match)
    points = _traced.get(match.id) or _trace_in_turn(match)
    if isinstance(points, Refused):
        raise points
    return {
        "points": [point._asdict() for point in points],
        "turning_points": [point.step for point in turning_points(points)],
    }


def _trace_in_turn(match: Match) -> list[Point] | Refused:
    """A refusal is kept too, since it may have cost as much as a chart."""
    record = record_of(match)
    close_old_connections()  # Others may use PostgreSQL's during the wait.
    if not _tracing.acquire(timeout=WAIT_SECONDS):
        raise Refused("unavailable", Text("Other matches are being analysed. Try again shortly."))
    try:
        found: list[Point] | Refused = _traced.get(match.id) or _trace_in_pool(match, record)
        _traced.set(match.id, found)
    finally:
        _tracing.release()
    return found


def _trace_in_pool(match: Match, record: Record) -> list[Point] | Refused:
    try:
        return async_to_sync(THINKING_POOL.run)(trace, match.rules, record)
    except Refused as why:
        return why
