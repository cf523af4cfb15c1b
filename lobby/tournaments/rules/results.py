"""Pairings and how they ended. Players are known by their seed, from 1."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple


class Result(StrEnum):
    """How a pairing ended. `first` and `second` name the seat that won."""

    FIRST = auto()
    SECOND = auto()
    DRAW = auto()
    FIRST_BY_FORFEIT = auto()
    SECOND_BY_FORFEIT = auto()
    BOTH_FORFEIT = auto()
    BYE = auto()
    VOID = auto()
    """It counts for nothing, and nobody is to blame."""


class Mark(StrEnum):
    """What a result is for one player."""

    WIN = auto()
    DRAW = auto()
    LOSS = auto()
    FORFEIT_WIN = auto()
    FORFEIT_LOSS = auto()
    BYE = auto()

    @property
    def played(self) -> bool:
        return self in (Mark.WIN, Mark.DRAW, Mark.LOSS)

    @property
    def won(self) -> bool:
        return self in (Mark.WIN, Mark.FORFEIT_WIN, Mark.BYE)

    @property
    def share(self) -> float:
        """Of the match: all, half or none, whatever the scoring."""
        return 0.5 if self is Mark.DRAW else float(self.won)


MARKS: dict[Result | None, tuple[Mark, ...]] = {
    Result.FIRST: (Mark.WIN, Mark.LOSS),
    Result.SECOND: (Mark.LOSS, Mark.WIN),
    Result.DRAW: (Mark.DRAW, Mark.DRAW),
    Result.FIRST_BY_FORFEIT: (Mark.FORFEIT_WIN, Mark.FORFEIT_LOSS),
    Result.SECOND_BY_FORFEIT: (Mark.FORFEIT_LOSS, Mark.FORFEIT_WIN),
    Result.BOTH_FORFEIT: (Mark.FORFEIT_LOSS, Mark.FORFEIT_LOSS),
    Result.BYE: (Mark.BYE,),
    Result.VOID: (),
    None: (),
}
"""By seat."""


def forfeit(first: bool, second: bool) -> Result | None:
    """The result when these seats forfeit. None if neither does."""
    if first:
        return Result.BOTH_FORFEIT if second else Result.SECOND_BY_FORFEIT
    return Result.FIRST_BY_FORFEIT if second else None


class Game(NamedTuple):
    """One pairing. A bye has no `second`, and one that is being played has no `result`."""

    round: int
    board: int
    first: int
    second: int | None
    result: Result | None = None
    leg: int = 1
    """Above 1 for the replay of a drawn knockout match."""

    @property
    def players(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    def encounters(self) -> Iterator[tuple[int, "Encounter"]]:
        """Each player, and the game as it was for them. Nothing unless it has a result to count."""
        for seat, mark in enumerate(MARKS[self.result]):
            player, opponent = (self.first, self.second) if seat == 0 else (self.second, self.first)
            assert player is not None
            yield player, Encounter(self, seat, opponent, mark)


class Encounter(NamedTuple):
    """One player's side of a game."""

    game: Game
    seat: int
    opponent: int | None
    mark: Mark
