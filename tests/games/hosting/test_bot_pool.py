"""Worker processes that are killed."""

import asyncio
import os
import signal
from concurrent.futures.process import BrokenProcessPool

import pytest

from games.hosting.bot_pool import BotPool


@pytest.fixture
def pool():
    pool = BotPool(1)
    yield pool
    pool.close()


async def test_work_is_done_by_a_new_worker_when_one_is_killed(pool):
    first = await pool.run(os.getpid)
    os.kill(first, signal.SIGKILL)
    assert await pool.run(os.getpid) != first


async def test_work_that_kills_every_worker_fails_alone(pool):
    deadly, waiting = pool.run(os._exit, 1), pool.run(abs, -7)
    failure, answer = await asyncio.gather(deadly, waiting, return_exceptions=True)
    assert (type(failure), answer) == (BrokenProcessPool, 7)
