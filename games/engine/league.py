"""Scores of bots that each play a series against every other."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations

from games.engine.arena import MatchResult, Tally

Pair = tuple[int, int]
"""Two places in the list of bots."""
_REVERSED: dict[MatchResult, MatchResult] = {"first": "second", "second": "first"}


@dataclass
class Standing:
    """One bot's results. It is the first bot of each tally."""

    name: str
    total: Tally = field(default_factory=Tally)
    against: dict[int, Tally] = field(default_factory=dict)
    faults: int = 0


class League:
    def __init__(self, names: Sequence[str]) -> None:
        self.standings = [Standing(name) for name in names]
        self.pairs: list[Pair] = list(combinations(range(len(names)), 2))

    def add(self, pair: Pair, result: MatchResult, *, by_fault: bool) -> None:
        for (own, other), seen in ((pair, result), (pair[::-1], _REVERSED.get(result, result))):
            standing = self.standings[own]
            standing.total.add(seen)
            standing.against.setdefault(other, Tally()).add(seen)
            standing.faults += by_fault and seen == "second"

    def order(self) -> list[int]:
        """The bots' places in the list, best score first."""
        return sorted(range(len(self.standings)), key=lambda bot: -self.standings[bot].total.score)
