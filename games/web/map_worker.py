"""Makes and reads maps and option files in another process, since a large one takes seconds."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from asgiref.sync import async_to_sync

from games.hosting.bot_pool import BotPool

T = TypeVar("T")
Args = TypeVarTuple("Args")

_pool = BotPool(2)


def in_map_worker(work: Callable[[*Args], T], *args: *Args) -> T:
    """For a view. `work` must not need Django."""
    return async_to_sync(_pool.run)(work, *args)
