"""Gives this process's threads SQLite's write lock in order, with live play first.

SQLite itself has no queue: a writer that finds the lock taken sleeps for up to 0.1 s and tries
again. In a crowd of writers any one of them, such as a move, can miss its chance for seconds.
"""

import threading
from collections import deque
from time import monotonic

_thread = threading.local()


def make_thread_urgent() -> None:
    """The calling thread's writes will go ahead of those that are not urgent."""
    _thread.urgent = True


class WriteQueue:
    """It only orders the writers. SQLite's own lock keeps them, and other processes, apart."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._taken = False
        self._urgent: deque[threading.Event] = deque()
        self._others: deque[threading.Event] = deque()
        self._last_write_at = monotonic()

    def __len__(self) -> int:
        """How many writers are waiting."""
        return len(self._urgent) + len(self._others)

    def enter(self, patience: float) -> bool:
        """Wait for the turn. False once no write has succeeded for `patience` seconds of the wait.

        So a long queue that moves refuses nobody, and one that is stuck refuses everyone in time.
        """
        with self._guard:
            if not self._taken:
                self._taken = True
                return True
            if not patience:
                return False
            line = self._urgent if getattr(_thread, "urgent", False) else self._others
            line.append(turn := threading.Event())
        left = patience
        while left > 0 and not turn.wait(left):
            left = self._last_write_at + patience - monotonic()
        with self._guard:
            if not turn.is_set():
                line.remove(turn)
            return turn.is_set()

    def leave(self, wrote: bool) -> None:
        """Pass the turn on. Without `wrote`, the writer could not get SQLite's own lock."""
        with self._guard:
            if wrote:
                self._last_write_at = monotonic()
            if line := self._urgent or self._others:
                line.popleft().set()
            else:
                self._taken = False
