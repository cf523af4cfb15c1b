"""Work that can be interrupted, so that a server can answer others in the meantime."""

from collections.abc import Callable, Generator
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")

Parts = Generator[None, None, T]
"""A generator that yields between the parts of its work, and returns the result."""


def in_one_part(work: Callable[[*Args], T], *args: *Args) -> Parts[T]:
    yield from ()
    return work(*args)


def run_whole(work: Parts[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as finished:
        result: T = finished.value
        return result
