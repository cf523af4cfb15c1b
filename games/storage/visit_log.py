"""Stores who came to a match and who left, many to a write."""

import asyncio
from collections import deque
from contextlib import suppress

from django.db import IntegrityError
from django.utils import timezone

from games.models import Visit
from games.storage.batched import MOST_KEYS
from games.storage.threads import BACKGROUND


class VisitLog:
    """Writes on the background thread, so whatever follows a match's end there sees its visits."""

    def __init__(self) -> None:
        self._changes: deque[tuple[Visit, bool]] = deque()
        """Each visit, and whether it began or ended."""
        self._write_queued = False

    def begin(self, visit: Visit) -> None:
        self._add(visit, True)

    def end(self, visit: Visit) -> None:
        self._add(visit, False)

    def _add(self, visit: Visit, began: bool) -> None:
        self._changes.append((visit, began))
        if not self._write_queued:
            self._write_queued = True
            asyncio.get_running_loop().call_soon(BACKGROUND.start, self._write)

    def _write(self) -> None:
        self._write_queued = False
        changes = [self._changes.popleft() for _ in range(len(self._changes))]
        for start in range(0, len(changes), MOST_KEYS):
            batch = changes[start : start + MOST_KEYS]
            _insert([visit for visit, began in batch if began])
            if ended := [visit for visit, began in batch if not began]:
                _close(ended)


def _insert(visits: list[Visit]) -> None:
    try:
        Visit.objects.bulk_create(visits)
    except IntegrityError:  # A match or a player has just been deleted.
        for visit in visits:
            visit.pk = None
            with suppress(IntegrityError):
                visit.save()


def _close(visits: list[Visit]) -> None:
    """Not by id, since before SQLite 3.35 `bulk_create` learns none."""
    Visit.objects.filter(
        server=visits[0].server,
        match__in={visit.match_id for visit in visits},
        opened_at__in=[visit.opened_at for visit in visits],
    ).update(closed_at=timezone.now())
