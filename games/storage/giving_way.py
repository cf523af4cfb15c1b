"""Lets long work on a thread give way to moves and pages, which share the interpreter with it.

Python takes the interpreter from a busy thread only after 5 ms, and a page needs it back after each
query and each row. So beside such a thread, a page would take many times as long.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import process_time, sleep, thread_time

WORK_SECONDS = 0.0005
"""Between two looks at whether another thread wants to run."""
REST_FOR_WORK = 9
"""While one does, this one rests so many times as long as it has worked."""
LONGEST_REST_SECONDS = 0.05
NOTICED_SECONDS = 0.00002
"""Less CPU time than this in other threads may be only the time between reading two clocks."""

_working_since: ContextVar[float | None] = ContextVar("working_since", default=None)


@contextmanager
def giving_way() -> Iterator[None]:
    """Within it, `give_way` may sleep. So it is not for a host, nor inside a transaction."""
    token = _working_since.set(thread_time())
    try:
        yield
    finally:
        _working_since.reset(token)


def give_way() -> None:
    """Call it at each step of a long loop. Outside `giving_way` it does nothing."""
    since = _working_since.get()
    if since is None or (worked := thread_time() - since) < WORK_SECONDS:
        return
    before = process_time() - thread_time()
    sleep(0)  # This hands the interpreter to any thread that waits for it.
    if process_time() - thread_time() - before > NOTICED_SECONDS:
        sleep(min(worked * REST_FOR_WORK, LONGEST_REST_SECONDS))
    _working_since.set(thread_time())
