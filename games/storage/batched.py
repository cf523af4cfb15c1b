"""Answers many callers' lookups in one visit to a database thread."""

import asyncio
from collections.abc import Callable, Hashable, Mapping
from itertools import islice
from typing import Generic, TypeVar

from games.storage.threads import DATABASE_AWAY, READER

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

MOST_KEYS = 100
"""In one lookup. SQLite caches a statement for each length of list, and long ones add up."""


class Batched(Generic[Key, Value]):
    """One lookup is under way at a time, and the keys that are asked for meanwhile make the next.

    A crowd thus shares the visit to a thread, and any query that takes a list. Nothing is cached:
    each answer is read after it was asked for.
    """

    def __init__(self, look_up: Callable[[list[Key]], Mapping[Key, Value]]) -> None:
        self._look_up = look_up
        self._waiting: dict[Key, list[asyncio.Future[Value | None]]] = {}
        self._task: asyncio.Task[None] | None = None

    async def get(self, key: Key) -> Value | None:
        """None if `look_up` left the key out. Raises whatever looking up this key raises."""
        answer: asyncio.Future[Value | None] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(key, []).append(answer)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._answer_waiting())
        return await answer

    async def _answer_waiting(self) -> None:
        while self._waiting:
            keys = list(islice(self._waiting, MOST_KEYS))
            await self._answer({key: self._waiting.pop(key) for key in keys})

    async def _answer(self, batch: dict[Key, list[asyncio.Future[Value | None]]]) -> None:
        """If the lookup fails, its keys are tried one by one, so that a bad one fails no other."""
        found: Mapping[Key, Value] = {}
        failure = None
        try:
            found = await READER.run(self._look_up, list(batch))
        except Exception as error:
            failure = error
        for key, answers in batch.items():
            if failure and len(batch) > 1 and not isinstance(failure, DATABASE_AWAY):
                await self._answer({key: answers})
                continue
            for answer in answers:
                if answer.cancelled():
                    continue
                if failure:
                    answer.set_exception(failure)
                else:
                    answer.set_result(found.get(key))
