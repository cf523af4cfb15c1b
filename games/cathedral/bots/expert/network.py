"""The evaluation: a small neural network over `features`, worked out in lanes.

It has 16 rectified units, of which the first eight add to the value and the rest subtract. A lane
holds eight units as 16-bit numbers, so one multiplication weighs a feature for them all.
"""

import json
import struct
from pathlib import Path

from games.cathedral.bots.expert.features import features
from games.cathedral.bots.expert.lanes import Lanes
from games.cathedral.bots.expert.towns import Towns

SCALE = 512
"""The weights' units in one square of the final score."""
WEIGHTS: dict[str, list[int]] = json.loads(Path(__file__).with_name("weights.json").read_text())
"""For each feature and for `bias`, a weight for each unit."""


def _packed(numbers: list[int]) -> int:
    return sum(number << 16 * place for place, number in enumerate(numbers))


_ADDING = {name: _packed(weights[:8]) for name, weights in WEIGHTS.items()}
_SUBTRACTING = {name: _packed(weights[8:]) for name, weights in WEIGHTS.items()}
_TOP_BITS = _packed([1 << 15] * 8)


def evaluate_all(towns: Towns) -> list[float]:
    """For each lane, by how many squares the side that has just built can expect to win."""
    counts = features(towns) | {"bias": towns.lanes.ones}
    gains, losses = (_unit_sums(half, counts, towns.lanes) for half in (_ADDING, _SUBTRACTING))
    return [(gain - loss) / SCALE for gain, loss in zip(gains, losses, strict=True)]


def _unit_sums(weights: dict[str, int], counts: dict[str, int], lanes: Lanes) -> list[int]:
    # Each unit starts from its top bit, which therefore stays set unless its sum is negative.
    top_bits = _TOP_BITS * lanes.ones
    units = sum((weights[name] * count for name, count in counts.items() if count), top_bits)
    positive = units & top_bits
    rectified = units & positive - (positive >> 15)
    return list(map(sum, struct.iter_unpack("<8H", lanes.to_bytes(rectified))))
