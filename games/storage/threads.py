"""Runs the live matches' queries off the event loop, on a few long-lived connections."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, TypeVarTuple

from django.db import Error, InterfaceError, InternalError, OperationalError, connection

from games.storage.sqlite.write_queue import make_thread_urgent

T = TypeVar("T")
Args = TypeVarTuple("Args")

DATABASE_AWAY = (InterfaceError, InternalError, OperationalError)
"""PostgreSQL's internal errors include being read-only, and ending an idle transaction."""

logger = logging.getLogger(__name__)


class DatabaseThreads:
    """A thread pool for one kind of work, so that a slow query of another kind cannot delay it.

    Channels' `database_sync_to_async` would put every query of the process on one thread.
    """

    def __init__(self, name: str, threads: int, urgent: bool = False) -> None:
        """On SQLite, the writes of `urgent` threads go ahead of all others."""
        self._threads = ThreadPoolExecutor(threads, name, make_thread_urgent if urgent else None)

    def run(self, work: Callable[[*Args], T], *args: *Args) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        return loop.run_in_executor(self._threads, _reconnecting, work, *args)

    def start(self, work: Callable[[*Args], object], *args: *Args) -> None:
        """Run work without waiting for it. A failure is logged."""
        self.run(work, *args).add_done_callback(_log_failure)


def _reconnecting(work: Callable[[*Args], T], *args: *Args) -> T:
    try:
        return work(*args)
    except Error as error:
        drop_connection(connection, error)
        raise


def drop_connection(connection: Any, error: Error) -> None:
    """Close a connection that may be dead, and the pooled ones that died with it."""
    connection.close()
    if isinstance(error, OperationalError) and (pool := getattr(connection, "pool", None)):
        pool.drain()


def _log_failure(future: asyncio.Future[object]) -> None:
    if not future.cancelled() and future.exception():
        logger.error("Background database work failed", exc_info=future.exception())


WRITER = DatabaseThreads("writer", 1, urgent=True)
HEARTBEAT = DatabaseThreads("heartbeat", 1, urgent=True)
READER = DatabaseThreads("reader", 3, urgent=True)
SIMULATOR = DatabaseThreads("simulator", 1)
"""Loads real-time matches, each of which can take a second of CPU."""
BACKGROUND = DatabaseThreads("background", 1)
