"""Many bitboards in one integer, so that one operation works on them all.

Python spends far longer on starting an operation than on the bits of one bitboard. Each bitboard
gets a lane of 128 bits. The spare bits above the town keep `spread` out of the next lane.
"""

from collections.abc import Iterable

from games.cathedral.board import TOWN, spread

LANE_BYTES = 16
LANE_BITS = 8 * LANE_BYTES
_TOWN_BITS = TOWN.bit_length()
_EVERY_BYTE = int.from_bytes(b"\1" * LANE_BYTES)


def joined(values: Iterable[int]) -> int:
    """These bitboards or counts, the first in the lowest lane."""
    return int.from_bytes(b"".join([v.to_bytes(LANE_BYTES, "little") for v in values]), "little")


def without(squares: int, others: int) -> int:
    """The same as `squares & ~others`, which is slower on long integers."""
    return squares ^ squares & others


def flooded(start: int, within: int) -> int:
    """The squares of `within` that connect to `start`, by sides or corners."""
    reached = 0
    while start != reached:
        reached, start = start, spread(start) & within
    return reached


class Lanes:
    """The operations that depend on how many lanes there are."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.ones = int.from_bytes((1).to_bytes(LANE_BYTES, "little") * count, "little")
        """1 in every lane. Multiplying by it copies a value to every lane."""
        self._full = (self.ones << _TOWN_BITS) - self.ones
        self._low_byte = self.ones * 0xFF
        self._bits, self._pairs, self._nibbles = (
            int.from_bytes(pattern * (LANE_BYTES * count))
            for pattern in (b"\x55", b"\x33", b"\x0f")
        )

    def any(self, squares: int) -> int:
        """1 in each lane that has a square."""
        return squares + self._full >> _TOWN_BITS & self.ones

    def size(self, squares: int) -> int:
        """The number of squares in each lane."""
        if not squares:
            return 0
        pairs = squares - (squares >> 1 & self._bits)
        nibbles = (pairs & self._pairs) + (pairs >> 2 & self._pairs)
        by_byte = nibbles + (nibbles >> 4) & self._nibbles
        return by_byte * _EVERY_BYTE >> LANE_BITS - 8 & self._low_byte

    def to_bytes(self, value: int) -> bytes:
        return value.to_bytes(LANE_BYTES * self.count, "little")

    def counts(self, value: int) -> bytes:
        """Each lane's count, which must be under 256."""
        return self.to_bytes(value)[::LANE_BYTES]
