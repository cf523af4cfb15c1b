"""Runs the live layer's queries off the event loop, on a few long-lived connections."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import Error, OperationalError, connection

T = TypeVar("T")
Args = TypeVarTuple("Args")

logger = logging.getLogger(__name__)


class DatabaseThreads:
    """Threads of their own, so that slow work in one lane never holds up another."""

    def __init__(self, name: str, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads, name)

    def run(self, work: Callable[[*Args], T], *args: *Args) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, _guarded, work, *args)

    def start(self, work: Callable[[*Args], object], *args: *Args) -> None:
        """Run work whose failure is only worth a line in the log."""
        self.run(work, *args).add_done_callback(_log_failure)


def _guarded(work: Callable[[*Args], T], *args: *Args) -> T:
    try:
        return work(*args)
    except Error as error:
        reconnect(error)
        raise


def reconnect(error: Error) -> None:
    """Let go of a connection that may be dead, and of the pooled ones that died with it."""
    connection.close()
    if isinstance(error, OperationalError) and (pool := getattr(connection, "pool", None)):
        pool.drain()


def _log_failure(future: asyncio.Future[object]) -> None:
    if not future.cancelled() and future.exception():
        logger.error("Background database work failed", exc_info=future.exception())


WRITER = DatabaseThreads("journal", 1)
HEARTBEAT = DatabaseThreads("pulse", 1)
READER = DatabaseThreads("reader", 3)
SIMULATOR = DatabaseThreads("simulator", 1)
"""Rebuilds real-time matches, each of which can take a second of CPU."""
BACKGROUND = DatabaseThreads("background", 1)
