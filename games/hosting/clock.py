"""A host's source of time. Tests give it one that they move by hand."""

import asyncio
from collections.abc import Callable
from datetime import datetime
from typing import Protocol

from django.utils import timezone


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds since the clock was made. Every time in this package is one of these."""

    def date(self) -> datetime:
        """The same moment on the calendar, for a deadline that is stored."""

    def call_at(self, time: int, callback: Callable[[], None]) -> Timer: ...

    async def sleep(self, milliseconds: float) -> None: ...


class LoopClock(Clock):
    """Real time, as the event loop keeps it."""

    def __init__(self, running_for: float = 0) -> None:
        """It reads as if it had been made `running_for` seconds ago."""
        self._loop = asyncio.get_running_loop()
        self._began = self._loop.time() - running_for

    def now(self) -> int:
        return int((self._loop.time() - self._began) * 1000)

    def date(self) -> datetime:
        return timezone.now()

    def call_at(self, time: int, callback: Callable[[], None]) -> Timer:
        # Half a millisecond late, so that rounding never makes `now` read just short of `time`.
        return self._loop.call_at(self._began + (time + 0.5) / 1000, callback)

    async def sleep(self, milliseconds: float) -> None:
        await asyncio.sleep(milliseconds / 1000)


class Alarm:
    """Calls back no later than each time that it is set for.

    Ringing early is harmless, so a later time leaves the timer alone. That saves making a new
    timer for every move.
    """

    def __init__(self, clock: Clock, callback: Callable[[], None]) -> None:
        self._clock = clock
        self._callback = callback
        self._timer: Timer | None = None
        self._due = 0

    def set(self, time: int) -> None:
        if self._timer is None or time < self._due:
            self.cancel()
            self._timer, self._due = self._clock.call_at(time, self._ring), time

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _ring(self) -> None:
        self._timer = None
        self._callback()


def earliest(one: int | None, other: int | None) -> int | None:
    if one is None or other is None:
        return other if one is None else one
    return min(one, other)
