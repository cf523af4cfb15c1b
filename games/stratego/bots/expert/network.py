"""A small neural network that has the last word on the moves that the search finds playable."""

import json
from importlib.resources import files
from operator import mul

from games.stratego.bots.assessment import Assessment
from games.stratego.bots.expert.features import Merits, MoveFeatures
from games.stratego.bots.expert.surroundings import Features
from games.stratego.state import Step

SCALE = 1000
"""The weights are stored in thousandths."""
WEIGHTS: dict[str, list[int]] = json.loads(files(__package__).joinpath("network.json").read_bytes())
"""For each feature, a weight straight to the output, and then one for each rectified unit.

Under `output` is each unit's weight.
"""
_NO_SUMS = [0.0] * (1 + len(WEIGHTS["output"]))


def preferences(position: Assessment, quiet: int, merits: dict[Step, Merits]) -> dict[Step, float]:
    """For each move, the logarithm of the network's chance of playing it, plus a constant."""
    features, best = MoveFeatures(position, quiet), max(merits.values(), key=sum)
    shared = _add(_NO_SUMS, features.of_position())
    sources = {source for source, _ in merits}
    by_piece = {source: _add(shared, features.of_piece(source)) for source in sources}
    return {
        move: _output(_add(by_piece[move[0]], features.of_move(move, its_merits, best)))
        for move, its_merits in merits.items()
    }


def _add(sums: list[float], features: Features) -> list[float]:
    values = [1.0, *(value / SCALE for value in features.values() if value)]
    rows = [WEIGHTS[name] for name, value in features.items() if value]
    return [sum(map(mul, values, column)) for column in zip(sums, *rows, strict=True)]


def _output(sums: list[float]) -> float:
    straight, *units = sums
    weighted = zip(units, WEIGHTS["output"], strict=True)
    return straight + sum(unit * weight for unit, weight in weighted if unit > 0) / SCALE
