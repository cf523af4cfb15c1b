"""Where people put their pieces. `survey.py` derives the figures."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files

from games.engine import Json
from games.stratego.pieces import RANKS, Rank


@dataclass(frozen=True)
class Priors:
    shares: list[list[float]]
    """For each of squares 0 to 39, how often it holds each rank."""
    guards: float
    """How often a square beside the flag holds a bomb."""


def _priors(found: Json) -> Priors:
    rows = [found["ranks"].get(rank, [0] * 20) for rank in RANKS]
    columns = [5 * row + min(file, 9 - file) for row in range(4) for file in range(10)]
    return Priors([[row[at] / 1000 for row in rows] for at in columns], found["guards"] / 1000)


_FOUND = json.loads(files(__package__).joinpath("priors.json").read_bytes())
_CLASSIC, _BARRAGE = _priors(_FOUND["classic"]), _priors(_FOUND["barrage"])


def is_small(army: Mapping[Rank, int]) -> bool:
    """Whether an army leaves some of its four rows empty."""
    return sum(army.values()) < 40


def priors_for(army: Mapping[Rank, int]) -> Priors:
    """Duel has no collection of its own, and borrows Barrage's."""
    return _BARRAGE if is_small(army) else _CLASSIC
