"""Runs bots in other processes, so that their thinking never delays people."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from queue import Empty, LifoQueue
from typing import Any, TypeVar, TypeVarTuple

from games.engine import Json, Situation
from games.engine.game import AnyGame

T = TypeVar("T")
Args = TypeVarTuple("Args")
Decision = tuple[list[Json], dict[str, Any]]
LEAST_EFFORT = 0.05
NICENESS = 5
MOST_DEATHS = 3
"""Work during which this many workers die is taken to be what kills them, and fails."""

logger = logging.getLogger(__name__)


def prepare_worker(niceness: int = NICENESS) -> None:
    """Give a worker process low priority, and make it exit when the server does."""

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=leave_with_parent, daemon=True).start()


def _decide(game: AnyGame, level: str, situation: Situation) -> Decision:
    return game.bots()[level].decide(situation), situation.memory


class _Worker:
    """One process, in an executor of its own: an executor drops all its work if a process dies."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process = self._new_process()

    def _new_process(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(1, context, prepare_worker, (self._niceness,))

    def call(self, work: Callable[[], T]) -> T:
        deaths = 0
        while True:
            try:
                return self._process.submit(work).result()
            except BrokenProcessPool:
                logger.warning("A worker process has died, and is replaced.")
                self._process = self._new_process()
                deaths += 1
                if deaths == MOST_DEATHS:
                    raise

    def close(self) -> None:
        self._process.shutdown(wait=False)


class BotPool:
    """Work waits for a thread, which hands it to a worker that is idle."""

    def __init__(self, workers: int | None = None, niceness: int = NICENESS) -> None:
        self._workers = workers or min(os.cpu_count() or 1, 8)
        self._niceness = niceness
        self._threads = ThreadPoolExecutor(self._workers, "bot-pool")
        self._started: list[_Worker] = []
        self._idle: LifoQueue[_Worker] = LifoQueue()
        self._busy = 0

    async def decide(self, game: AnyGame, level: str, situation: Situation) -> Decision:
        """A bot's actions and its new memory. The longer the queue, the less it thinks."""
        share = self._workers / (self._busy + 1)
        situation.effort = max(LEAST_EFFORT, min(situation.effort, share))
        return await self.run(_decide, game, level, situation)

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        """Call a module-level function, which must not need Django, in a worker.

        If the worker dies, the call is made again in a new one, so it must be safe to repeat.
        """
        self._busy += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(self._call, partial(work, *args)))
        finally:
            self._busy -= 1

    def _call(self, work: Callable[[], T]) -> T:
        try:
            worker = self._idle.get_nowait()
        except Empty:
            worker = _Worker(self._niceness)
            self._started.append(worker)
        try:
            return worker.call(work)
        finally:
            self._idle.put(worker)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._started:
            worker.close()
