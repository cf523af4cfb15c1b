"""What a game with a setup phase provides, so that players can keep setups between matches."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from games.engine.values import Entry

Pieces = Mapping[str, str]
"""The piece on each square, as the first seat would place them. It may be unfinished."""


class Weakness(NamedTuple):
    code: str
    message: str


class Review(NamedTuple):
    army: str | None
    """The army that the setup places in full, if it does."""
    usual: int | None
    """The percentage of people's setups that are less usual, if there are figures."""
    remarks: list[str]
    warnings: list[Weakness]


class Army(NamedTuple):
    title: str
    counts: Mapping[str, int]


class SetupRules(ABC):
    @abstractmethod
    def armies(self) -> list[Army]:
        """What there is to place, the default first."""

    @abstractmethod
    def read(self, text: str, /) -> Pieces:
        """A typed setup. Raises `Refused`."""

    @abstractmethod
    def write(self, pieces: Pieces) -> str: ...

    @abstractmethod
    def check(self, pieces: Pieces) -> None:
        """Raises `Refused` if no match would take these pieces. The other methods assume it."""

    @abstractmethod
    def review(self, pieces: Pieces) -> Review: ...

    @abstractmethod
    def key(self, pieces: Pieces) -> str:
        """At most 100 characters, equal for setups that play the same, such as mirror images."""

    @abstractmethod
    def played(self, log: Iterable[Entry], seat: int) -> Pieces | None:
        """The setup that a seat made final, given the start of a match's log."""
