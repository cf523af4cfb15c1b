"""Stores the progress of all of this process's matches, many to a commit."""

import asyncio
from time import monotonic

from games import metrics
from games.storage.commit import Write, WriteFailed, commit
from games.storage.threads import WRITER

GATHER_SECONDS = 0.002

Batch = list[tuple[Write, asyncio.Future[None]]]


class BatchWriter:
    """One commit is under way at a time. Writes that arrive meanwhile make up the next."""

    def __init__(self, gather_seconds: float = GATHER_SECONDS) -> None:
        self._loop = asyncio.get_running_loop()
        self._gather_seconds = gather_seconds
        self._waiting: Batch = []
        self._busy = False
        self._began = 0.0

    def store(self, write: Write) -> asyncio.Future[None]:
        """Resolves once `write` is committed, or raises `LeaseLost` or `WriteFailed`."""
        stored: asyncio.Future[None] = self._loop.create_future()
        self._waiting.append((write, stored))
        if not self._busy:
            self._busy = True
            self._commit_soon()
        return stored

    def _commit_soon(self) -> None:
        """At once on a quiet server. A busy one waits a little, so that more share the commit."""
        if monotonic() - self._began < self._gather_seconds:
            self._loop.call_later(self._gather_seconds, self._commit)
        else:
            self._loop.call_soon(self._commit)

    def _commit(self) -> None:
        batch, self._waiting = self._waiting, []
        self._began = monotonic()
        committing = WRITER.run(commit, [write for write, _ in batch])
        committing.add_done_callback(lambda done: self._answer(batch, done))

    def _answer(self, batch: Batch, done: asyncio.Future[list[Exception | None]]) -> None:
        """Even if `commit` itself raised, every match is answered and the next batch follows."""
        failures = (
            [WriteFailed(certain=False) for _ in batch] if done.exception() else done.result()
        )
        entries = 0
        for (write, stored), failure in zip(batch, failures, strict=True):
            if stored.cancelled():
                continue
            if failure:
                metrics.FAILED_WRITES.inc()
                stored.set_exception(failure)
            else:
                entries += len(write.rows)
                stored.set_result(None)
        metrics.ENTRIES.inc(entries)
        metrics.COMMIT_SECONDS.observe(monotonic() - self._began)
        self._busy = bool(self._waiting)
        if self._busy:
            self._commit_soon()
