"""Runs the work of heavy real-time matches on the event loop, a little at a time."""

import time
from collections.abc import Callable
from typing import TypeVar

from games.engine.parts import Parts
from games.hosting.clock import Clock

T = TypeVar("T")

SLICE_MS = 1
MOST_SHARE = 1 / 3


class TimeSlices:
    """One for each process. After each slice of work, its match waits at the back of one queue.

    The waits keep heavy matches to `MOST_SHARE` of the process between them. If they need more, it
    is they that slow down. A thread would not do: it would take the interpreter for 5 ms each time
    that the loop wrote to a socket or the database.
    """

    def __init__(self, clock: Clock, cpu_seconds: Callable[[], float] = time.thread_time) -> None:
        self._clock = clock
        self._cpu_seconds = cpu_seconds
        self._used_ms = 0.0
        """Since a match last waited."""
        self._queue_ends = 0.0

    async def run(self, work: Parts[T]) -> T:
        while True:
            began = self._cpu_seconds()
            try:
                next(work)
            except StopIteration as finished:
                result: T = finished.value
                return result
            finally:
                await self._wait_for((self._cpu_seconds() - began) * 1000)

    async def _wait_for(self, worked_ms: float) -> None:
        self._used_ms += worked_ms
        if self._used_ms >= SLICE_MS:
            used, self._used_ms, now = self._used_ms, 0, self._clock.now()
            self._queue_ends = max(self._queue_ends, now - used) + used / MOST_SHARE
            await self._clock.sleep(self._queue_ends - now)
