"""Reads a stretch of a match's log as one value.

Python's SQLite driver gives up the interpreter at every row. While the event loop
is busy, as after a restart, getting it back costs a thread far more than the reading does.
"""

from typing import Any

import orjson
from django.db.models import Aggregate, TextField
from django.db.models.functions import Cast, JSONArray

from games.models import Match, Move
from games.models.prepared import prepared
from games.storage.writes import LogRow

HIGHEST_TICK = 2**31 - 1
"""The most that the `tick` column holds. As a bound, it leaves out no entry."""


class JsonList(Aggregate):
    """The values of a group as a JSON array, in no promised order."""

    function = "JSON_AGG"
    output_field = TextField()

    def as_sqlite(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        return self.as_sql(compiler, connection, function="JSON_GROUP_ARRAY", **extra)


_rows_as_json = prepared(
    lambda match_id, after, last, last_tick: (
        Move.objects.filter(match=match_id, number__gt=after, number__lte=last, tick__lte=last_tick)
        .values("match")
        .annotate(rows=Cast(JsonList(JSONArray(*LogRow._fields)), TextField()))
        .values_list("rows", flat=True)
        .order_by()
    )
)


def read_log(match: Match, after: int = 0, until: int | None = None) -> list[LogRow]:
    """The entries after the one numbered `after`, up to the step `until`, in order.

    It stops at `match.entries`, since the match's host may have written more by now.
    """
    last, last_tick = match.entries, HIGHEST_TICK
    if until is not None and match.rules.realtime:
        last_tick = until
    elif until is not None:
        last = min(last, until)
    found = _rows_as_json(match.id, after, last, last_tick)
    return sorted(LogRow(*row) for text in found for row in orjson.loads(text))
