"""Seeded randomness that gives the same draws in every Python release."""

import hashlib
import random
import secrets
from collections.abc import MutableSequence, Sequence
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """Uses only `random.Random.random`, whose sequence Python keeps the same between releases."""

    def __init__(self, seed: int) -> None:
        self._source = random.Random(seed)
        self.random = self._source.random

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`."""
        return int(self.random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        """One of `items`, each as likely as its weight."""
        left = self.random() * sum(weights)
        for item, weight in zip(items, weights, strict=True):
            left -= weight
            if left < 0:
                return item
        return items[-1]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def dump(self) -> list[int]:
        return list(self._source.getstate()[1])

    @classmethod
    def load(cls, data: Sequence[int]) -> "Rng":
        rng = cls(0)
        rng._source.setstate((3, tuple(data), None))
        return rng

    def __reduce__(self) -> tuple[object, tuple[list[int]]]:
        """Without this, a deep copy's `random` would still draw from the original."""
        return Rng.load, (self.dump(),)


def new_seed() -> int:
    return secrets.randbits(128)


def derive_seed(seed: int, *labels: object) -> int:
    """A seed for one purpose, from which `seed` cannot be worked out."""
    text = "/".join(str(part) for part in (seed, *labels))
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:16])
