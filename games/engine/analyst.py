"""What a game gives the analysis board: names for moves, and a strong bot's judgement."""

from abc import ABC, abstractmethod
from bisect import insort
from collections.abc import Callable, Iterable
from math import inf
from typing import ClassVar, Generic, NamedTuple, TypeVar

from games.engine.bot import Situation
from games.engine.values import Json

State = TypeVar("State")
Move = TypeVar("Move")


class Choice(NamedTuple):
    action: Json
    value: float
    """For the side to move, in the game's own unit. Only the differences within a turn count."""


class Ranking(NamedTuple):
    best: list[Choice]
    """Best first. Empty where the bot has no preference."""
    asked: float | None = None
    """The value of the move that was asked about, if the bot can judge it."""
    cause: Json | None = None
    """What is wrong with that move, as `{kind, square}`, if the game can say."""


class Grades(NamedTuple):
    """The least loss of value that earns each name."""

    inaccuracy: float
    mistake: float
    blunder: float


class Analyst(ABC, Generic[State]):
    """It judges from a `Situation`, as a bot does, and so knows only what that seat knew."""

    grades: ClassVar[Grades]

    @abstractmethod
    def write_move(self, events: list[Json]) -> str:
        """The name of the move that caused these events: up to 10 letters, digits and hyphens."""

    @abstractmethod
    def read_move(self, state: State, name: str) -> Json:
        """The action that `write_move` named. The rules refuse it if the name is nonsense."""

    @abstractmethod
    def rank(self, situation: Situation, most: int, asked: Json | None = None) -> Ranking:
        """The `most` best moves, which do not depend on `asked`, a legal action to judge too."""

    def odds(self, situation: Situation) -> dict[str, dict[str, float]]:
        """For each square whose piece the seat has not seen, the chance of each kind of piece."""
        return {}


def best_first(
    moves: Iterable[Move], value_of: Callable[[Move, float], float], most: int
) -> list[tuple[Move, float]]:
    """The moves and their values, of which the first `most` are exact.

    `value_of(move, floor)` may stop early once it knows that the value is at most `floor`.
    """
    ranked: list[tuple[Move, float]] = []
    for move in moves:
        floor = ranked[most - 1][1] if len(ranked) >= most else -inf
        # Rounded, so that a rounding error cannot lift a move that stopped early above the floor.
        insort(ranked, (move, round(value_of(move, floor), 6)), key=lambda each: -each[1])
    return ranked
