"""Stores the progress of all of this process's matches, many to a commit."""

import asyncio
from contextlib import suppress
from time import monotonic

from games import metrics
from games.storage.commit import Committer, Failures, WouldWait
from games.storage.threads import WRITER
from games.storage.writes import Probe, Write, WriteFailed

GATHER_SECONDS = 0.002
SYNC_EVERY = 250
"""Two batches in this many may wait, so that SQLite can sync its log and then start it again."""
PROBE_SECONDS = 2
STUCK_SECONDS = 12
"""With no answer to a probe for this long, moves count as not being stored."""

Batch = list[tuple[Write | Probe, asyncio.Future[None]]]


def _failures(done: asyncio.Future[Failures], batch: Batch) -> Failures:
    """Even if the commit itself raised, every match is answered and the next batch follows."""
    return [WriteFailed(certain=False) for _ in batch] if done.exception() else done.result()


class BatchWriter:
    """One commit is under way at a time. Writes that arrive meanwhile make up the next.

    A commit that need not wait runs on the event loop, as one to a free SQLite does. Handing each
    to a thread was measured to cost a quarter of the moves a second, and 0.5 ms of each.
    """

    def __init__(self, gather_seconds: float = GATHER_SECONDS) -> None:
        self._loop = asyncio.get_running_loop()
        self._gather_seconds = gather_seconds
        self._committer = Committer()
        self._batches = 0
        self._waiting: Batch = []
        self._busy = False
        self._began = 0.0
        self._works_until = monotonic() + STUCK_SECONDS

    def store(self, write: Write | Probe) -> asyncio.Future[None]:
        """Resolves once `write` is committed, or raises `LeaseLost` or `WriteFailed`."""
        stored: asyncio.Future[None] = self._loop.create_future()
        self._waiting.append((write, stored))
        if not self._busy:
            self._busy = True
            self._commit_soon()
        return stored

    @property
    def works(self) -> bool:
        """Whether the latest probe was stored, and recently."""
        return monotonic() < self._works_until

    async def keep_probing(self) -> None:
        """This also has SQLite sync its log while nobody is moving."""
        while True:
            await asyncio.sleep(PROBE_SECONDS)
            try:
                await self.store(Probe())
            except WriteFailed:
                self._works_until = 0
            else:
                self._works_until = monotonic() + STUCK_SECONDS

    def _commit_soon(self) -> None:
        """At once on a quiet server. A busy one waits a little, so that more share the commit."""
        if monotonic() - self._began < self._gather_seconds:
            self._loop.call_later(self._gather_seconds, self._commit)
        else:
            self._loop.call_soon(self._commit)

    def _commit(self) -> None:
        batch, self._waiting = self._waiting, []
        self._began = monotonic()
        self._batches += 1
        writes = [write for write, _ in batch]
        probing = any(isinstance(write, Probe) for write in writes)
        if self._batches % SYNC_EVERY >= 2 and not probing:
            with suppress(WouldWait):
                self._answer(batch, self._committer.commit(writes, may_wait=False))
                return
        committing = WRITER.run(self._committer.commit, writes, True)
        committing.add_done_callback(lambda done: self._answer(batch, _failures(done, batch)))

    def _answer(self, batch: Batch, failures: Failures) -> None:
        entries = 0
        for (write, stored), failure in zip(batch, failures, strict=True):
            if stored.cancelled():
                continue
            if failure:
                metrics.FAILED_WRITES.inc()
                stored.set_exception(failure)
            else:
                entries += len(write.rows) if isinstance(write, Write) else 0
                stored.set_result(None)
        metrics.ENTRIES.inc(entries)
        metrics.COMMIT_SECONDS.observe(monotonic() - self._began)
        self._busy = bool(self._waiting)
        if self._busy:
            self._commit_soon()
