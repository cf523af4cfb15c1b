"""Sets of squares that the rules keep as integers, as arrays."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def unpack(boards: Sequence[int], height: int, width: int) -> NDArray[np.uint8]:
    """An array of shape (boards, height, width). Each row of a bitboard has one spare bit."""
    bits = height * (width + 1)
    size = (bits + 7) // 8
    packed = np.frombuffer(b"".join([board.to_bytes(size, "little") for board in boards]), np.uint8)
    rows = np.unpackbits(packed.reshape(len(boards), size), axis=1, count=bits, bitorder="little")
    return rows.reshape(len(boards), height, width + 1)[:, :, :width]
