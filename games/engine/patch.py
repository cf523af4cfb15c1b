"""RFC 7386 merge patches between views."""

from collections.abc import Iterable
from itertools import compress
from operator import is_not
from typing import Any

from games.engine.values import Json

Memo = dict[tuple[int, int], tuple[Json, Json, Json]]
MANY_KEYS = 40


def diff(old: Json, new: Json, memo: Memo | None = None) -> Json:
    """The patch that turns `old` into `new`. Neither may hold None.

    With a shared `memo`, a part that is in several views is compared only once.
    """
    patch: Json = {}
    added = 0
    items: Iterable[tuple[str, Any]] = new.items()
    if len(new) > MANY_KEYS:  # A board: skip its unchanged squares without a Python loop.
        items = compress(items, map(is_not, new.values(), map(old.get, new)))
    for key, value in items:
        before = old.get(key)
        if before is value:
            continue
        if type(value) is not dict or type(before) is not dict:
            if before != value:
                added += before is None
                patch[key] = value
        elif memo is not None and (known := memo.get((id(before), id(value)))):
            patch[key] = known[0]
        elif before != value:
            patch[key] = diff(before, value)
            if memo is not None:
                # Keeping both objects alive stops Python from reusing their ids.
                memo[id(before), id(value)] = (patch[key], before, value)
    if len(old) + added != len(new):
        patch.update((key, None) for key in old if key not in new)
    return patch


def merge(old: Json, patch: Json) -> Json:
    """`old` with `patch` applied, as a new dictionary."""
    new = dict(old)
    for key, value in patch.items():
        if value is None:
            new.pop(key, None)
        elif isinstance(value, dict):
            before = old.get(key)
            new[key] = merge(before if isinstance(before, dict) else {}, value)
        else:
            new[key] = value
    return new
