"""Stores the progress of all of this process's matches, many to a commit."""

import asyncio
from time import monotonic

from django.conf import settings

from games import metrics
from games.storage import commit
from games.storage.commit import Shortcut, Write, WriteFailed
from games.storage.threads import WRITER

GATHER_SECONDS = 0.002

Batch = list[tuple[Write, asyncio.Future[None]]]


def _failures(
    commit: asyncio.Future[list[Exception | None]], work: list[Write]
) -> list[Exception | None]:
    """Even if `commit` itself raises, every match is answered and the next batch follows."""
    if commit.exception():
        return [WriteFailed(certain=False) for _ in work]
    return commit.result()


class BatchWriter:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._waiting: Batch = []
        self._busy = False
        self._began = 0.0
        database = settings.DATABASES["default"]
        self._shortcut = Shortcut(database["NAME"]) if "sqlite" in database["ENGINE"] else None

    def store(self, write: Write) -> asyncio.Future[None]:
        """Resolves once `write` is committed, or raises `LeaseLost` or `WriteFailed`."""
        stored: asyncio.Future[None] = self._loop.create_future()
        self._waiting.append((write, stored))
        if not self._busy:
            self._busy = True
            self._flush_soon()
        return stored

    def _flush_soon(self) -> None:
        """At once on a quiet server. A busy one gathers a little, to share the commit."""
        if monotonic() - self._began < GATHER_SECONDS:
            self._loop.call_later(GATHER_SECONDS, self._flush)
        else:
            self._loop.call_soon(self._flush)

    def _flush(self) -> None:
        batch, self._waiting = self._waiting, []
        work = [write for write, _ in batch]
        self._began = monotonic()
        if self._shortcut and self._shortcut.commit(work):
            self._settle(batch, [None] * len(batch))
        else:
            committing = WRITER.run(commit.commit, work)
            committing.add_done_callback(lambda done: self._settle(batch, _failures(done, work)))

    def _settle(self, batch: Batch, failures: list[Exception | None]) -> None:
        entries = 0
        for (write, stored), failure in zip(batch, failures, strict=True):
            if stored.cancelled():
                continue
            if failure:
                metrics.FAILED_WRITES.inc()
                stored.set_exception(failure)
            else:
                entries += len(write.lines)
                stored.set_result(None)
        metrics.ENTRIES.inc(entries)
        metrics.COMMIT_SECONDS.observe(monotonic() - self._began)
        self._busy = bool(self._waiting)
        if self._busy:
            self._flush_soon()
