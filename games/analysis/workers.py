"""The processes that analyse. They are not the bots', so no move waits for them."""

import asyncio
import os
import pickle
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from games.analysis.study import Study
from games.engine import Record
from games.engine.game import AnyGame
from games.hosting.bot_pool import NICENESS, BotPool

T = TypeVar("T")
Args = TypeVarTuple("Args")


def pack(game: AnyGame, record: Record) -> bytes:
    """A match in the form that is cheapest to hand to a worker with each question."""
    return pickle.dumps((game, record))


@lru_cache(maxsize=16)
def _unpack(packed: bytes) -> Study:
    return Study(*pickle.loads(packed))


def _answer(question: Callable[[Study, *Args], T], packed: bytes, *args: *Args) -> T:
    return question(_unpack(packed), *args)


class Workers:
    """Each person has one question in the queue at a time, so people take turns."""

    def __init__(self, pool: BotPool) -> None:
        self._pool = pool
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def ask(
        self, person: str, question: Callable[[Study, *Args], T], packed: bytes, *args: *Args
    ) -> T:
        async with self._turns.setdefault(person, asyncio.Lock()):
            return await self._pool.run(_answer, question, packed, *args)


QUICK = Workers(BotPool(1, NICENESS + 1))
"""For positions, so that moving a piece never waits for the bot's thinking."""
THINKING_POOL = BotPool(min(max((os.cpu_count() or 1) // 2, 1), 4), NICENESS + 5)
"""For the computer's advice, reviews and charts."""
THINKING = Workers(THINKING_POOL)
