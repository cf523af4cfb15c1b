"""Runs bots in other processes, so that their thinking never delays people."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar, TypeVarTuple

from games.engine import Json, Situation
from games.engine.game import AnyGame

T = TypeVar("T")
Args = TypeVarTuple("Args")
Decision = tuple[list[Json], dict[str, Any]]
LEAST_EFFORT = 0.05
NICENESS = 5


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


class BotPool:
    def __init__(self, workers: int | None = None, niceness: int = NICENESS) -> None:
        self._workers = workers or min(os.cpu_count() or 1, 8)
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._busy = 0

    async def decide(self, game: AnyGame, level: str, situation: Situation) -> Decision:
        """A bot's actions and its new memory. The longer the queue, the less it thinks."""
        share = self._workers / (self._busy + 1)
        situation.effort = max(LEAST_EFFORT, min(situation.effort, share))
        return await self.run(_decide, game, level, situation)

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        """Call a module-level function, which must not need Django, in a worker."""
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(
                self._workers, context, prepare_worker, (self._niceness,)
            )
        pool = self._pool
        self._busy += 1
        try:
            return await asyncio.wrap_future(pool.submit(work, *args))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise
        finally:
            self._busy -= 1

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
