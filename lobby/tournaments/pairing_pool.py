"""Pairs in another process. On a thread, seconds of pure Python would starve the event loop."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache

from games.hosting.bot_pool import prepare_worker
from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.formats import Format
from lobby.tournaments.rules.results import Game

WORKERS = 2


@cache
def _pool() -> ProcessPoolExecutor:
    """Not the bots' pool, in which a round would queue behind their thinking."""
    return ProcessPoolExecutor(WORKERS, multiprocessing.get_context("spawn"), prepare_worker)


def pair(format: Format, event: Event) -> list[Game]:
    """It blocks, so call it off the event loop and outside any transaction."""
    try:
        return _pool().submit(format.pair, event).result()
    except BrokenProcessPool:
        _pool.cache_clear()
        raise
